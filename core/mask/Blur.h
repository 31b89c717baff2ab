#pragma once

#include "core/mask/Tile.h"

namespace mw {

class UvLayout;

/// Each island texel's weights averaged over `radius` texels each way, at most a tile. The average
/// stops at the island's edge, so nothing comes in from the gutter or from another island.
Paint blurred(const Paint& paint, const UvLayout& layout, int radius);

} // namespace mw
