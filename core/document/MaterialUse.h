#pragma once

#include "core/base/Progress.h"
#include "core/document/Character.h"

namespace mw {

/// Every material with any weight on any layer, hidden ones too. Aliases are not followed.
std::set<MaterialId> materialsIn(const Character& character);

/// Each material's share of the surface of all active sets. The null id is unassigned surface.
std::map<MaterialId, double> surfaceShares(const Snapshot& snapshot);
/// The same from composites that are already made, one for each set.
std::map<MaterialId, double> surfaceShares(const Character& character,
                                           const std::vector<Paint>& composites,
                                           const Progress& progress = {});

} // namespace mw
