#pragma once

#include "core/mask/TexelSet.h"

namespace mw {

/// The patches of at most `maxTexels` on which one material wins, or none does, and which border
/// on something else in their island. Texels join across their sides.
Coverage findSpecks(const Paint& paint, const UvLayout& layout, int maxTexels);

/// The same, from texelsByWinner.
TexelSet findSpecks(const std::map<MaterialId, TexelSet>& winners, const UvLayout& layout,
                    int maxTexels);

} // namespace mw
