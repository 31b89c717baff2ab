#pragma once

#include "core/import/ImportSource.h"

namespace mw {

/// One picture of an ImportSource as paint. At another size it is the weights that are resampled,
/// so no third material appears on a border; labels then go whole to the heaviest.
Paint importedPaint(const Picture& picture, MaskType coding, const ImportMapping& mapping,
                    Tiling tiling);

} // namespace mw
