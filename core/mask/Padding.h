#pragma once

#include "core/mask/Tile.h"

#include <functional>
#include <mutex>

namespace mw {

class UvLayout;

/// Gives each texel outside the islands the value of the nearest island texel, wrapping at the
/// mask's edges. Safe on any thread.
///
/// Up front it only works out which tiles each tile could take from. The map from texel to texel is
/// made for a tile when those disagree, and only the recent maps are kept.
class Padding {
public:
    explicit Padding(const UvLayout& layout);

    /// The tiles that `tile` may take from; none if it is all island.
    std::span<const int> sources(int tile) const { return m_sources[size_t(tile)]; }
    /// The tiles that may take from `tile`.
    std::span<const int> dependents(int tile) const { return m_dependents[size_t(tile)]; }

    /// `own` on the tile's island texels, and elsewhere texels of `planeOf(source)`.
    PlanePointer padded(int tile, const PlanePointer& own,
                        const std::function<const Plane&(int)>& planeOf) const;

private:
    struct Map {
        int tile = 0;
        /// For each texel outside the islands, row by row: where it takes from, as an offset into
        /// the tile's sources laid end to end.
        std::vector<std::int32_t> labels;
    };

    std::shared_ptr<const Map> mapOf(int tile) const;
    Map makeMap(int tile) const;

    const UvLayout& m_layout;
    std::vector<std::vector<int>> m_sources;
    std::vector<std::vector<int>> m_dependents;
    mutable std::mutex m_mutex;
    mutable std::vector<std::shared_ptr<const Map>> m_recent;
};

/// The paint with its weights padded.
Paint padded(const Paint& paint, const UvLayout& layout);

} // namespace mw
