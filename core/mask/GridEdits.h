#pragma once

#include "core/base/Parallel.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/Tile.h"

#include <numeric>

namespace mw {

/// Tiles' worth of plane arithmetic that repay waking another thread.
constexpr int tilesPerTask = 48;

inline std::vector<int> allTiles(const Tiling& tiling)
{
    std::vector<int> tiles(size_t(tiling.tileCount()));
    std::iota(tiles.begin(), tiles.end(), 0);
    return tiles;
}

inline void sortUnique(std::vector<int>& tiles)
{
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
}

inline bool sameContent(const Plane* a, const Plane* b)
{
    return a == b || (a && b && *a == *b);
}

inline bool sameContent(const Tile* a, const Tile* b)
{
    return sameWeights(a, b);
}

/// Sets each of the distinct `tiles` to `make(tile)`, on all cores; `make` sees the grid as it was.
/// A tile whose content stays the same keeps its pointer, so no one downstream redoes it.
template <class Content, class Make>
void remake(TileGrid<Content>& grid, std::span<const int> tiles, const Make& make,
            int grain = tilesPerTask)
{
    std::vector<typename TileGrid<Content>::Change> changes;
    changes.reserve(tiles.size() + 8); // The grid appends its own recent changes.
    changes.resize(tiles.size());
    const auto makeOne = [&](int index) {
        const int tile = tiles[size_t(index)];
        auto content = make(tile);
        const bool isSame = sameContent(content.get(), grid.at(tile));
        changes[size_t(index)] = {isSame ? -1 : tile, std::move(content)};
    };
    parallelFor(int(tiles.size()), std::ref(makeOne), grain);
    std::erase_if(changes, [](const auto& change) { return change.tile < 0; });
    for (size_t index = 1; index < changes.size(); ++index) {
        if constexpr (std::is_same_v<Content, Tile>) {
            // A run of like flat tiles is one tile in memory.
            auto& content = changes[index].content;
            const auto& previous = changes[index - 1].content;
            if (content && content->isFlat() && sameWeights(content.get(), previous.get())) {
                content = previous;
            }
        }
    }
    grid.assign(std::move(changes));
}

using Combine = PlanePointer (*)(const PlanePointer&, const PlanePointer&);

/// `a` becomes `how` of the two, on the given tiles.
inline void combine(Coverage& a, const Coverage& b, const std::vector<int>& tiles, Combine how)
{
    remake(a, tiles,
           [&](int tile) { return orNull(how(orZero(a.share(tile)), orZero(b.share(tile)))); });
}

} // namespace mw
