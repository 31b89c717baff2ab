#pragma once

#include "core/mask/Plane.h"
#include "core/mask/TexelBits.h"
#include "core/mesh/Surface.h"

namespace mw {

class Padding;

/// A triangle as it falls on one tile, after its UVs have wrapped.
struct Fragment {
    std::uint32_t triangle = 0;
    glm::i16vec2 wrap{0}; ///< Whole masks, in texel space, between the triangle and the tile.
};

/// Where one texture set's triangles lie on a mask of one size. Immutable and safe on any thread;
/// each look-up is made on first use, tile by tile.
class UvLayout {
public:
    UvLayout(std::shared_ptr<const Surface> surface, const std::vector<int>& meshMaterials,
             Tiling tiling);
    ~UvLayout();

    const Surface& surface() const { return *m_surface; }
    const Tiling& tiling() const { return m_tiling; }
    const std::vector<std::uint32_t>& triangles() const { return m_triangles; }

    /// The triangles that may touch the tile, in the mesh's order.
    std::span<const Fragment> fragments(int tile) const;
    /// The fragment's corners in texels from the tile's top-left corner.
    std::array<glm::vec2, 3> cornersIn(int tile, const Fragment& fragment) const;

    /// Bit x of row y is set for an island texel: one that a triangle touches.
    const TexelBits& islandTexels(int tile) const;
    bool isIslandTexel(glm::ivec2 texel) const;

    /// Every surface point that lies at `uv`: more than one where UVs are stacked.
    std::vector<SurfacePoint> pointsAt(glm::vec2 uv) const;

    /// For each texel of the tile, the surface point nearest its centre, and on stacked UVs that
    /// of the first triangle. Unset outside the islands. Not cached.
    std::vector<std::optional<SurfacePoint>> texelPoints(int tile) const;

    /// The square metres of surface that each texel of the tile stands for. Not cached.
    std::array<float, tileArea> texelAreas(int tile) const;
    /// Their sum.
    double surfaceArea(int tile) const;

    /// Bounds in space of the surface on a square of 2^level tiles a side.
    const Box& bounds(int level, glm::ivec2 square) const;

    const Padding& padding() const;

private:
    struct Derived;

    std::shared_ptr<const Surface> m_surface;
    Tiling m_tiling;
    std::vector<std::uint32_t> m_triangles;
    std::unique_ptr<Derived> m_derived;
};

} // namespace mw
