#pragma once

#include "core/mask/Tile.h"

namespace mw {

/// The weights at another size: averaged on the way down, interpolated on the way up. Pad them
/// first, or islands' edges take in whatever lies beside them.
Paint resampled(Paint paint, Tiling tiling);

} // namespace mw
