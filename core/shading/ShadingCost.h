#pragma once

#include "core/document/BakedMask.h"

namespace mw {

/// Reads are for the dearest pixel away from borders, and count the base normal, the mask and the
/// detail. Memory is in bytes, with mips, and with detail at a byte a texel (half for heights), as
/// engines compress it.
struct ShadingCost {
    int materials = 0; ///< In use.
    int reads = 0;
    int borderReads = 0; ///< Where two materials meet.
    int otherReads = 0;  ///< The other base maps and the effect, the same either way.
    std::int64_t maskBytes = 0;
    std::int64_t arrayBytes = 0; ///< Paid once for the whole cast.

    /// The same look from RGBA weight masks and a sampler for each map of each material in use.
    int samplerReads = 0;
    std::int64_t samplerMaskBytes = 0;
    std::int64_t samplerMapBytes = 0;
};

ShadingCost setCost(const Snapshot& snapshot, int set, const BakedMask& mask);

/// The reads of the dearest set, and the memory of all.
ShadingCost characterCost(const Snapshot& snapshot, const std::vector<BakedMask>& masks);

} // namespace mw
