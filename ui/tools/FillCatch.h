#pragma once

#include "core/paint/Fill.h"
#include "ui/views/Canvas.h"

namespace mw {

/// All that some clicks take under one fill rule.
struct FillCatch {
    std::vector<std::uint32_t> triangles; ///< In order; empty if the clicks wait or are flooded.
    Region flooded;
    std::vector<Hit> waiting; ///< Clicks to flood from, which is too slow to do as they come.

    bool has(const Hit& hit) const;
    void add(const Surface& surface, const Hit& hit, const FillRule& rule);
    /// Moves what is waiting into `flooded`.
    void flood(const Snapshot& snapshot, const FillRule& rule);
    Region region(const Snapshot& snapshot, const FillRule& rule) const;
};

} // namespace mw
