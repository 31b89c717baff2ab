#include "core/mask/Resample.h"

#include "core/mask/GridEdits.h"
#include "core/mask/TileMath.h"

namespace mw {
namespace {

/// A texel of a square of two by two planes.
int valueAt(std::span<const PlanePointer> planes, int x, int y)
{
    return (*planes[size_t(y / tileSide) * 2 + size_t(x / tileSide)])[Tiling::offsetOf({x, y})];
}

/// Filters the square of two by two tiles whose first is at `corner`, with `valueOf(planes, x, y)`.
template <class ValueOf>
TilePointer fromSquare(const Paint& paint, glm::ivec2 corner, const ValueOf& valueOf)
{
    std::array<const Tile*, 4> tiles{};
    for (int index = 0; index < 4; ++index) {
        tiles[size_t(index)] =
            paint.at(paint.tiling().tileAt(corner.x + index % 2, corner.y + index / 2));
    }
    if (std::ranges::count(tiles, tiles[0]) == 4 && (!tiles[0] || tiles[0]->isFlat())) {
        return paint.share(paint.tiling().tileAt(corner.x, corner.y));
    }
    return filtered(tiles, [&](std::span<const PlanePointer> planes) {
        auto result = newPlane();
        for (int offset = 0; offset < tileArea; ++offset) {
            (*result)[offset] = std::uint8_t(valueOf(planes, offset % tileSide, offset / tileSide));
        }
        return result;
    });
}

TilePointer halvedTile(const Paint& paint, glm::ivec2 at)
{
    return fromSquare(paint, at * 2, [](auto planes, int x, int y) {
        return (valueAt(planes, 2 * x, 2 * y) + valueAt(planes, 2 * x + 1, 2 * y) +
                valueAt(planes, 2 * x, 2 * y + 1) + valueAt(planes, 2 * x + 1, 2 * y + 1) + 2) /
               4;
    });
}

TilePointer doubledTile(const Paint& paint, glm::ivec2 at)
{
    // The tile comes from a quarter of one tile, and a rim that reaches into three others.
    const glm::ivec2 corner = (at - 1) >> 1;
    const glm::ivec2 start = (at - corner * 2) * (tileSide / 2);
    return fromSquare(paint, corner, [start](auto planes, int x, int y) {
        const glm::ivec2 own = start + glm::ivec2(x, y) / 2;
        const glm::ivec2 next = own + glm::ivec2(x, y) % 2 * 2 - 1;
        return (9 * valueAt(planes, own.x, own.y) + 3 * valueAt(planes, next.x, own.y) +
                3 * valueAt(planes, own.x, next.y) + valueAt(planes, next.x, next.y) + 8) /
               16;
    });
}

} // namespace

Paint resampled(Paint paint, Tiling tiling)
{
    while (paint.tiling() != tiling && !paint.empty()) {
        const bool grows = paint.tiling().size < tiling.size;
        Paint next(Tiling{grows ? paint.tiling().size * 2 : paint.tiling().size / 2});
        remake(next, allTiles(next.tiling()), [&](int tile) {
            const glm::ivec2 at = next.tiling().originOf(tile) / tileSide;
            return grows ? doubledTile(paint, at) : halvedTile(paint, at);
        });
        paint = std::move(next);
    }
    return paint.empty() ? Paint(tiling) : paint;
}

} // namespace mw
