#pragma once

#include "core/import/ImportSource.h"

namespace mw {

/// Up to `count` groups of surface that look alike, the largest first, on one set or on all.
/// They go by base colour, and take an island whole where it is mostly of one group. A character
/// with no colour maps has its islands grouped by mesh material, shape, size and height.
/// Throws Error.
ImportSource suggestRegions(const Character& character, int count, int set = -1);

} // namespace mw
