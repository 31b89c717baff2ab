#pragma once

#include "core/mask/Tile.h"

namespace mw {

class UvLayout;

/// The patches of at most `maxTexels` on which one material wins, or none does, and which border
/// on something else in their island. Texels join across their sides.
Coverage findSpecks(const Paint& paint, const UvLayout& layout, int maxTexels);

} // namespace mw
