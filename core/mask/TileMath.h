#pragma once

#include "core/mask/Layer.h"
#include "core/mask/TexelBits.h"

#include <functional>
#include <map>

namespace mw {

// Tiles combine as premultiplied colour does. A null tile is transparent. Rounding never raises
// a texel's sum, and never lowers it where the exact result is opaque. Planes are collapsed.

/// The sum of the weights.
PlanePointer opacityOf(const Tile* tile);
TilePointer scaled(const TilePointer& tile, const PlanePointer& factor);
TilePointer over(const TilePointer& top, const TilePointer& below);
/// Moves the weights towards `material` by `coverage`; a null material erases.
TilePointer painted(const TilePointer& tile, const MaterialId& material,
                    const PlanePointer& coverage);
/// `from` where `share` is 0 and `to` where it is 255.
TilePointer mixed(const TilePointer& from, const TilePointer& to, const PlanePointer& share);
/// Gives each listed material's weight to the one that it maps to; a null id drops it.
TilePointer renamed(const TilePointer& tile, const std::map<MaterialId, MaterialId>& names);

/// The visible layers' tile, flattened, then renamed().
TilePointer flattened(std::span<const Layer> layers, int tile,
                      const std::map<MaterialId, MaterialId>& names = {});

/// Where `material` wins; with a null id, the unassigned texels.
TexelBits texelsWonBy(const Tile* tile, const MaterialId& material);

/// Applies a linear filter to the weights of a neighbourhood of tiles. `filter` gets one plane for
/// each of `tiles`. It is run on running sums of the materials, which keeps the rounding promise.
TilePointer filtered(std::span<const Tile* const> tiles,
                     const std::function<PlanePointer(std::span<const PlanePointer>)>& filter);

/// The byte that stands for a share of 0..1.
inline std::uint8_t toWeight(float share)
{
    return std::uint8_t(glm::round(std::clamp(share, 0.0f, 1.0f) * 255));
}

} // namespace mw
