#pragma once

#include "core/mask/TileGrid.h"
#include "core/transfer/SurfaceMatch.h"

namespace mw {

/// Where the texels of one new tile were on the old surface. It searches at the corners and middle
/// of a square of texels, and inside it only if those do not lie as a flat sheet's would.
class TileOrigins {
public:
    /// `points` are the tile's texelPoints. `tolerance` is in the old UVs.
    TileOrigins(const SurfaceMatch& match, std::span<const std::optional<SurfacePoint>> points,
                float tolerance);

    /// Of a texel that has a point.
    const Origin& at(int offset) const { return m_origins[size_t(offset)]; }

private:
    void fill(glm::ivec2 corner, int side);
    bool isOnOneIsland(glm::ivec2 corner, int side) const;
    bool interpolate(glm::ivec2 corner, int side);
    const Origin& find(glm::ivec2 texel, std::optional<std::uint32_t> hint);

    const SurfaceMatch& m_match;
    std::span<const std::optional<SurfacePoint>> m_points;
    float m_tolerance;
    std::vector<Origin> m_origins;
    std::vector<bool> m_isFound;
};

} // namespace mw
