#pragma once

#include "core/paint/Pieces.h"
#include "core/paint/Shadow.h"
#include "core/paint/Sight.h"

#include <functional>
#include <optional>

namespace mw {

using Sheets = std::vector<std::unique_ptr<Sheet>>;

/// A character's texels as a projector sees them. Safe on any thread; it keeps references to the
/// character and the reach.
class SurfaceView {
public:
    SurfaceView(const Character& character, const Projector& projector, const Reach& reach);

    bool takes(int set) const;

    /// Appends the set's tiles that may show in a part of the plane. `wanted` is asked about
    /// rectangles, and told how wide a texel there is at most.
    void findTiles(int set, const std::function<bool(const Rect&, float)>& wanted,
                   std::vector<int>& tiles) const;

    /// The tile's texels that are within reach. Stacked UVs take a sheet for each layer.
    Sheets sheets(int set, int tile) const;

private:
    std::vector<Piece> piecesOn(const UvLayout& layout, int tile) const;
    std::unique_ptr<Sheet> makeSheet(std::span<const Piece> pieces, const TexelBits& island) const;
    TexelBits visibleTexels(const Sheet& sheet, const Depths& z) const;
    std::optional<Shadow> shadowAt(Sight& sight, glm::vec3 inView) const;

    const Character& m_character;
    const Reach& m_reach;
    Projector m_projector;
    glm::mat4 m_meshFromView;
    float m_clearance; ///< Metres.
};

} // namespace mw
