#pragma once

#include "core/document/Character.h"

namespace mw::test {

/// An unpainted one-metre square whose UV is its (x, y), with a library of plain denim, felt,
/// leather and linen. It names no files.
Snapshot squareSnapshot(int maskSize = 256);

/// Fills one tile of the first set's active layer with the material of one slice.
void paintTile(Snapshot& snapshot, int tile, int slice);
/// The slice that wins in the middle of a tile of that layer, or -1.
int sliceOnTile(const Snapshot& snapshot, int tile);

} // namespace mw::test
