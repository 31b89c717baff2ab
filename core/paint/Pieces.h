#pragma once

#include "core/mask/Raster.h"
#include "core/paint/Sweep.h"

namespace mw {

/// A triangle on one tile.
struct Piece {
    Corners corners;
    glm::mat3 inView;        ///< Its corners, as columns.
    std::uint64_t group = 0; ///< Pieces of one group never share a texel's centre.
};

using Depths = std::array<float, tileArea>;

/// Gives an empty sheet the texels that the pieces touch, with their places in view space and
/// their size in metres. `island` holds every texel that could be touched.
void layPieces(std::span<const Piece> pieces, const TexelBits& island, Sheet& sheet, Depths& z);

} // namespace mw
