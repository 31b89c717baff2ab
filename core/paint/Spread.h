#pragma once

#include "core/mask/TexelSet.h"
#include "core/paint/Region.h"

namespace mw {

using TexelsByMaterial = std::map<MaterialId, TexelSet>;

/// Lets each material's texels advance into `open`, a texel a step, and returns what each took.
/// They never leave `open`, so they never cross from one island to another.
TexelsByMaterial spread(const TexelsByMaterial& seeds, TexelSet open, int steps);

/// The set's triangles, by the material on the nearest triangle that has one, counted in steps
/// across the mesh's edges, seams included. Those that lead to none are left out.
std::map<MaterialId, std::vector<std::uint32_t>> nearestMaterials(const Snapshot& snapshot,
                                                                  int set);

} // namespace mw
