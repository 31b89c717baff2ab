#pragma once

#include "core/paint/Region.h"

namespace mw {

/// What a tool lays down, and on what.
struct Ink {
    MaterialId material; ///< Null erases.
    float opacity = 1;
    /// Only on texels where this material wins; a null id means only on unassigned ones.
    std::optional<MaterialId> onlyOver;
};

/// Paints the active layer of each set, within the selection and around locked materials.
/// Throws Error if such a layer is locked or hidden.
void paintRegion(Snapshot& snapshot, const Region& region, const Ink& ink);

/// Moves all weight from one material to another, on every unlocked layer of one set, or of all
/// if `set` is -1, within the selection and sparing locked materials.
void replaceMaterial(Snapshot& snapshot, const MaterialId& from, const MaterialId& to,
                     int set = -1);

} // namespace mw
