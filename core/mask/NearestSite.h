#pragma once

#include "core/mask/TexelBits.h"

namespace mw {

/// Texels, each with a number of the caller's. They are counted from a tile's corner, and lie less
/// than 16384 from it.
struct Sites {
    std::vector<std::int32_t> x;
    std::vector<std::int32_t> y;
    std::vector<std::int32_t> label;
};

using Labels = std::array<std::int32_t, tileArea>;

/// Sets each `wanted` texel to the label of its nearest site, and the others to anything. Ties go
/// to the leftmost, then the topmost. There is at least one site.
void labelByNearestSite(Sites sites, const TexelBits& wanted, Labels& result);

} // namespace mw
