#pragma once

#include "core/document/Character.h"

namespace mw {

enum class CleanUp { Despeckle, Grow, Shrink, Smooth, Feather, FillUnassigned };

/// As edit scripts spell them, in order.
QStringList cleanUpNames();

struct CleanUpRule {
    CleanUp kind = CleanUp::Despeckle;
    /// A distance in texels, 1..64; for Despeckle, the side of a square as large as the largest
    /// speck. FillUnassigned goes any distance.
    int texels = 2;
    /// What Grow and Shrink move. The others keep to its borders, or take all if it is null.
    MaterialId material;
};

/// Works on the set's active layer, within the selection and around locked materials.
/// Throws Error if the layer is locked or hidden.
void cleanUp(Snapshot& snapshot, int set, const CleanUpRule& rule);

} // namespace mw
