#include "core/mask/Blur.h"

#include "core/mask/GridEdits.h"
#include "core/mask/TexelSet.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

constexpr int windowSide = 3 * tileSide;  ///< A tile and those around it.
using Line = std::array<int, windowSide>; ///< -1 outside the islands.

/// Averages the middle third of the line, within each run of island texels.
void blurLine(Line& line, int radius)
{
    const auto low = size_t(tileSide - radius);
    const auto high = size_t(2) * tileSide + size_t(radius);
    std::array<int, windowSide + 1> totals;
    totals[low] = 0;
    for (size_t at = low; at < high; ++at) {
        totals[at + 1] = totals[at] + line[at];
    }
    for (size_t start = low, end = low; start < high; start = ++end) {
        while (end < high && line[end] >= 0) {
            ++end;
        }
        for (size_t at = std::max<size_t>(start, tileSide);
             at < std::min<size_t>(end, 2L * tileSide); ++at) {
            const size_t from = std::max(start, at - size_t(radius));
            const size_t to = std::min(end, at + size_t(radius) + 1);
            line[at] = (totals[to] - totals[from] + int(to - from) / 2) / int(to - from);
        }
    }
}

PlanePointer blurPlane(std::span<const PlanePointer> planes,
                       const std::array<TexelBits, 9>& islands, int radius)
{
    std::vector<Line> columns(tileSide);
    for (int y = tileSide - radius; y < 2 * tileSide + radius; ++y) {
        Line row;
        for (int x = tileSide - radius; x < 2 * tileSide + radius; ++x) {
            const size_t tile = size_t(y / tileSide) * 3 + size_t(x / tileSide);
            const int offset = Tiling::offsetOf({x, y});
            row[size_t(x)] = hasTexel(islands[tile], offset) ? (*planes[tile])[offset] : -1;
        }
        blurLine(row, radius);
        for (size_t x = 0; x < tileSide; ++x) {
            columns[x][size_t(y)] = row[tileSide + x];
        }
    }
    auto result = copyOf(*planes[4]);
    for (Line& column : columns) {
        blurLine(column, radius);
    }
    forEachTexel(islands[4], [&](int x, int y) {
        (*result)[y * tileSide + x] = std::uint8_t(columns[size_t(x)][size_t(y) + tileSide]);
    });
    return result;
}

} // namespace

Paint blurred(const Paint& paint, const UvLayout& layout, int radius)
{
    const TileNeighbours neighbours(layout);
    const auto blurTile = [&](int tile) {
        std::array<const Tile*, 9> tiles{};
        std::array<int, 9> around{};
        for (size_t index = 0; index < tiles.size(); ++index) {
            around[index] = neighbours.beside(tile, int(index) % 3 - 1, int(index) / 3 - 1);
            const bool counts = around[index] >= 0 && !isEmpty(layout.islandTexels(around[index]));
            tiles[index] = paint.at(counts ? around[index] : tile);
        }
        const auto isLikeThis = [&](const Tile* other) { return sameWeights(other, tiles[4]); };
        if (isEmpty(layout.islandTexels(tile)) ||
            ((!tiles[4] || tiles[4]->isFlat()) && std::ranges::all_of(tiles, isLikeThis))) {
            return paint.share(tile);
        }
        std::array<TexelBits, 9> islands{};
        for (size_t index = 0; index < tiles.size(); ++index) {
            islands[index] = around[index] < 0 ? TexelBits{} : layout.islandTexels(around[index]);
        }
        return filtered(tiles, [&](auto planes) { return blurPlane(planes, islands, radius); });
    };
    Paint result = paint;
    remake(result, allTiles(paint.tiling()), blurTile, 8);
    return result;
}

} // namespace mw
