#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"
#include "core/image/Image.h"
#include "core/library/Library.h"

#include <memory>

namespace mw {

/// A picture and its mips, largest first, down to 1 x 1.
using MipChain = std::vector<Rgba8Image>;

/// One entry a slice, spare ones neutral; empty when no material has such a map. A slice whose
/// source has not changed keeps its pointer from one build to the next.
using DetailArray = std::vector<std::shared_ptr<const MipChain>>;

/// The texture arrays, exactly as the viewport samples them and export writes them.
struct DetailArrays {
    int sliceSize = 0;
    DetailArray normal; ///< Green up, opaque.
    DetailArray height; ///< Grey, opaque; black for no map.
    DetailArray color;  ///< sRGB-encoded bytes, to be sampled with sRGB off.
    /// Maps that could not be read. Their slices are neutral; export refuses them.
    std::vector<Error> problems;
};

/// Builds only what the process has not built already. Safe on any thread.
DetailArrays buildDetailArrays(const Library& library, const Progress& progress = {});

} // namespace mw
