#pragma once

#include "core/mask/TexelBits.h"

#include <cmath>

namespace mw {

using Corners = std::array<glm::vec2, 3>;

inline float signedArea(const Corners& corners)
{
    const glm::vec2 a = corners[1] - corners[0];
    const glm::vec2 b = corners[2] - corners[0];
    return (a.x * b.y - a.y * b.x) / 2;
}

/// Walks a triangle row by row over a grid of unit cells. Each walk calls
/// `visit(y, firstX, lastX)` for the rows that have cells in `low`..`high`, both included.
class TriangleRows {
public:
    explicit TriangleRows(const Corners& corners)
        : m_top(corners[0]), m_middle(corners[1]), m_bottom(corners[2])
    {
        const auto order = [](glm::vec2& a, glm::vec2& b) {
            if (b.y < a.y) {
                std::swap(a, b);
            }
        };
        order(m_top, m_middle);
        order(m_middle, m_bottom);
        order(m_top, m_middle);
        m_longSlope = slope(m_top, m_bottom);
        m_upperSlope = slope(m_top, m_middle);
        m_lowerSlope = slope(m_middle, m_bottom);
    }

    /// The cells that the triangle enters by more than `margin`, so that an edge along a grid line
    /// does not take the cells beyond it. Even a triangle with no area takes a cell.
    template <class Visit>
    void touched(glm::ivec2 low, glm::ivec2 high, float margin, const Visit& visit) const
    {
        const int firstRow = floorOf(m_top.y + margin);
        const int lastRow = std::min(std::max(floorOf(m_bottom.y - margin), firstRow), high.y);
        for (int y = std::max(firstRow, low.y); y <= lastRow; ++y) {
            const float from = y == firstRow ? m_top.y : float(y);
            const float to = std::min(float(y + 1), m_bottom.y);
            const float endX = to == m_bottom.y ? m_bottom.x : longX(to);
            const float middleX = from <= m_middle.y && m_middle.y <= to ? m_middle.x : endX;
            const auto [left, right] =
                std::minmax({longX(from), shortX(from), endX, shortX(to), middleX});
            const int first = floorOf(left + margin);
            clip(y, first, std::max(floorOf(right - margin), first), low, high, visit);
        }
    }

    /// The cells whose centres are inside. Triangles that share an edge share no cell.
    template <class Visit>
    void centres(glm::ivec2 low, glm::ivec2 high, const Visit& visit) const
    {
        const int lastRow = std::min(floorOf(m_bottom.y - 0.5f), high.y);
        for (int y = std::max(floorOf(m_top.y + 0.5f), low.y); y <= lastRow; ++y) {
            const float a = longX(float(y) + 0.5f);
            const float b = shortX(float(y) + 0.5f);
            clip(y, floorOf(std::min(a, b) + 0.5f), floorOf(std::max(a, b) + 0.5f) - 1, low, high,
                 visit);
        }
    }

private:
    static int floorOf(float value)
    {
        const int truncated = int(value);
        return truncated - (value < float(truncated));
    }
    static float slope(glm::vec2 a, glm::vec2 b)
    {
        return b.y - a.y > 1e-6f ? (b.x - a.x) / (b.y - a.y) : 0;
    }
    float longX(float y) const { return m_top.x + (y - m_top.y) * m_longSlope; }
    float shortX(float y) const
    {
        return y < m_middle.y ? m_top.x + (y - m_top.y) * m_upperSlope
                              : m_middle.x + (y - m_middle.y) * m_lowerSlope;
    }
    template <class Visit>
    static void clip(int y, int first, int last, glm::ivec2 low, glm::ivec2 high,
                     const Visit& visit)
    {
        first = std::max(first, low.x);
        last = std::min(last, high.x);
        if (first <= last) {
            visit(y, first, last);
        }
    }

    glm::vec2 m_top;
    glm::vec2 m_middle;
    glm::vec2 m_bottom;
    float m_longSlope;
    float m_upperSlope;
    float m_lowerSlope;
};

/// Texels by which a triangle must enter a texel to touch it; above a UV's rounding error.
constexpr float touchMargin = 1.0f / 256;

// The same walks over one tile, for corners in texels from its top-left corner.

template <class Visit>
void forEachTouchedSpan(const Corners& corners, const Visit& visit)
{
    TriangleRows(corners).touched({0, 0}, {tileSide - 1, tileSide - 1}, touchMargin, visit);
}

template <class Visit>
void forEachInnerSpan(const Corners& corners, const Visit& visit)
{
    TriangleRows(corners).centres({0, 0}, {tileSide - 1, tileSide - 1}, visit);
}

inline void addTouchedTexels(TexelBits& bits, const Corners& corners)
{
    forEachTouchedSpan(
        corners, [&](int y, int first, int last) { bits[size_t(y)] |= rowBits(first, last); });
}

/// The barycentric coordinates of the triangle's point nearest to `point`.
glm::vec3 nearestBarycentric(const Corners& corners, glm::vec2 point);

/// The area of the part of the triangle that lies on the tile.
float areaOnTile(const Corners& corners);

} // namespace mw
