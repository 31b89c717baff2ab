#pragma once

#include "core/mask/Plane.h"
#include "core/mask/TexelBits.h"

namespace mw {

struct Rect {
    glm::vec2 min{1e30f};
    glm::vec2 max{-1e30f};

    glm::vec2 center() const { return (min + max) / 2.0f; }
    float radius() const { return glm::distance(min, max) / 2; }
    void add(const Rect& other) { *this = {glm::min(min, other.min), glm::max(max, other.max)}; }
    Rect grown(float margin) const { return {min - margin, max + margin}; }
    bool meets(const Rect& other) const
    {
        const glm::vec2 overlap = glm::min(max, other.max) - glm::max(min, other.min);
        return std::min(overlap.x, overlap.y) >= 0;
    }
};

/// Where some texels of a tile lie on the plane that a tool moves in. A UV tool and a surface tool
/// differ in nothing else.
struct Sheet {
    static constexpr int blockWidth = 16;
    static constexpr int blockHeight = 8;
    static constexpr int blocksAcross = tileSide / blockWidth;
    static constexpr int blockCount = tileArea / blockWidth / blockHeight;
    static constexpr float nowhere = 1e15f;

    alignas(64) std::array<float, tileArea> x;
    alignas(64) std::array<float, tileArea> y;
    TexelBits texels{};  ///< The others lie nowhere.
    float texelSize = 1; ///< On the plane.

    Rect bounds;
    std::array<Rect, blockCount> blocks;
    std::uint32_t wholeBlocks = 0; ///< A bit for each block that has all its texels.

    /// Texel centres, in texels from the tile's corner.
    static const Sheet& grid();
    static int offsetOfBlock(int block)
    {
        return block / blocksAcross * blockHeight * tileSide + block % blocksAcross * blockWidth;
    }
    /// Works out the rest from `x`, `y` and `texels`.
    void finish();
};

/// A piece of a stroke on that plane: a line of one radius and strength, or one tapering segment.
struct Sweep {
    std::span<const glm::vec2> points; ///< From two to mostPoints.
    glm::vec2 radius{0};               ///< At a segment's start and end.
    glm::vec2 strength{1};
    float hardness = 1;
    bool pencil = false;
    bool continues = false; ///< Its first point is painted already, at its one radius and strength.

    static constexpr size_t mostPoints = 33;

    /// How far from its line it has any coverage.
    float reach(float texelSize) const { return std::max(radius.x, radius.y) + texelSize * 0.75f; }
    Rect bounds(float texelSize) const;
    bool mayReach(const Rect& rect, float texelSize) const;
};

/// The greater of `coverage` and the sweeps' own, on a sheet that lies at `origin`. Returns
/// `coverage` itself if they do not reach it.
PlanePointer swept(PlanePointer coverage, std::span<const Sweep> sweeps, const Sheet& sheet,
                   glm::vec2 origin = {});

} // namespace mw
