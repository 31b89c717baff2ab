#pragma once

#include "core/import/GreyLevels.h"

namespace mw {

/// The bucket of each texel of a thin line and of its flanks, and noLabel elsewhere. Empty if there
/// are no lines, or no edges between the `flatLevels` to show how blurred the picture is.
///
/// A blurred line never reaches its own grey, so the nearest grey is often another slice's. Each
/// line is given the bucket that, blurred as the edges are, would come closest to its profile. That
/// is one of the buckets that the picture `suggests` otherwise, or one that a long line insists on.
GreyImage thinLinesIn(const FlatAreas& areas, const std::vector<int>& flatLevels,
                      const GreyScheme& scheme, const std::set<int>& suggests);

} // namespace mw
