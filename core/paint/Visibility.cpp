#include "core/paint/Visibility.h"

namespace mw {
namespace {

constexpr int widestSquare = 8;

class Lattice {
public:
    Lattice(const TexelBits& texels, const Mesh& mesh, const std::function<int(int)>& blockerOf)
        : m_texels(texels), m_mesh(mesh), m_blockerOf(blockerOf)
    {
    }

    const TexelBits& visible() const { return m_visible; }

    void refine(int x, int y, int side)
    {
        if (side == 1) {
            if (hasTexel(m_texels, y * tileSide + x)) {
                blockerAt(x, y);
            }
            return;
        }
        const int right = std::min(x + side, tileSide - 1);
        const int bottom = std::min(y + side, tileSide - 1);
        const std::uint64_t columns = rowBits(x, right);
        std::uint64_t inAny = 0;
        std::uint64_t inAll = columns;
        for (int row = y; row <= bottom; ++row) {
            inAny |= m_texels[size_t(row)] & columns;
            inAll &= m_texels[size_t(row)];
        }
        if (inAll == columns) {
            const std::array blockers{blockerAt(x, y), blockerAt(right, y), blockerAt(x, bottom),
                                      blockerAt(right, bottom)};
            const auto seen = std::ranges::count(blockers, unblocked);
            for (int row = y; seen == 4 && row <= bottom; ++row) {
                m_visible[size_t(row)] |= columns;
            }
            if (seen == 4 || (seen == 0 && shareAVertex(blockers))) {
                return;
            }
        }
        for (int quarter = 0; inAny != 0 && quarter < 4; ++quarter) {
            refine(x + quarter % 2 * side / 2, y + quarter / 2 * side / 2, side / 2);
        }
    }

private:
    int blockerAt(int x, int y)
    {
        const int offset = y * tileSide + x;
        if (!hasTexel(m_tested, offset)) {
            addTexel(m_tested, offset);
            m_blockers[size_t(offset)] = m_blockerOf(offset);
            if (m_blockers[size_t(offset)] == unblocked) {
                addTexel(m_visible, offset);
            }
        }
        return m_blockers[size_t(offset)];
    }

    bool shareAVertex(const std::array<int, 4>& triangles) const
    {
        const auto isInAll = [&](std::uint32_t vertex) {
            return std::ranges::all_of(triangles, [&](int triangle) {
                return glm::any(glm::equal(m_mesh.triangles[size_t(triangle)], glm::uvec3(vertex)));
            });
        };
        const glm::uvec3 first = m_mesh.triangles[size_t(triangles[0])];
        return isInAll(first.x) || isInAll(first.y) || isInAll(first.z);
    }

    const TexelBits& m_texels;
    const Mesh& m_mesh;
    const std::function<int(int)>& m_blockerOf;
    TexelBits m_tested{};
    TexelBits m_visible{};
    std::array<int, tileArea> m_blockers; ///< Set where tested.
};

} // namespace

TexelBits findVisible(const TexelBits& texels, const Mesh& mesh,
                      const std::function<int(int)>& blockerOf)
{
    Lattice lattice(texels, mesh, blockerOf);
    for (int y = 0; y < tileSide; y += widestSquare) {
        for (int x = 0; x < tileSide; x += widestSquare) {
            lattice.refine(x, y, widestSquare);
        }
    }
    return lattice.visible();
}

} // namespace mw
