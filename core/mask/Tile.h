#pragma once

#include "core/library/MaterialId.h"
#include "core/mask/Plane.h"

#include <QVarLengthArray>

namespace mw {

struct MaterialWeights {
    MaterialId material;
    PlanePointer weights;
};

/// The paint on one tile. Weights at a texel sum to at most 255; the rest is transparent.
struct Tile {
    /// In order of material id. No plane is all zero, and an even one is a shared flat plane.
    QVarLengthArray<MaterialWeights, 3> planes;

    /// The same weights at every texel.
    bool isFlat() const;
    const Plane* weightsOf(const MaterialId& material) const;
    /// The heaviest material, the lower id on a tie; null where the remainder outweighs them all.
    MaterialId winnerAt(int offset) const;
};

using TilePointer = std::shared_ptr<const Tile>;
using Paint = TileGrid<Tile>;

/// Brings planes of distinct materials, in any order, to Tile's form. Null if nothing is left.
TilePointer makeTile(Tile tile);
/// The same, for planes that are known to be collapsed.
TilePointer makeTileOfCollapsed(Tile tile);
TilePointer solidTile(const MaterialId& material);

/// Either may be null.
bool sameWeights(const Tile* a, const Tile* b);

/// In a plane of winners, the value of an unassigned texel.
constexpr std::uint8_t noWinner = 255;

/// Tile::winnerAt for every texel, as an index into `tile.planes`.
PlanePointer winnersOf(const Tile& tile);

/// Null where unassigned. The texel wraps.
MaterialId materialAt(const Paint& paint, glm::ivec2 texel);

/// Every material with any weight, in order of id.
std::vector<MaterialId> materialsIn(const Paint& paint);

} // namespace mw
