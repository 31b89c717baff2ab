#include "core/mask/Padding.h"

#include "core/mask/GridEdits.h"
#include "core/mask/NearestSite.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

constexpr int recentSide = 64; ///< Maps are kept for a square of this many tiles a side.

/// The island texels that have a neighbour outside. Only these can be nearest to anything.
TexelBits coastOf(const UvLayout& layout, int tile)
{
    const TexelBits& island = layout.islandTexels(tile);
    if (isEmpty(island)) {
        return island;
    }
    const glm::ivec2 at = layout.tiling().originOf(tile) / tileSide;
    return island & dilatedAcrossTiles([&](int across, int down) {
               return ~layout.islandTexels(layout.tiling().tileAt(at.x + across, at.y + down));
           });
}

/// Some coast texels of one tile, placed in one of the nine copies of the mask that wrapping makes.
struct Site {
    int source = 0;
    glm::ivec2 low{0}; ///< Their bounds.
    glm::ivec2 high{0};
    glm::ivec2 sample{0}; ///< One of them.
};

std::int64_t lengthSquared(glm::ivec2 vector)
{
    return std::int64_t(vector.x) * vector.x + std::int64_t(vector.y) * vector.y;
}

/// Drops the sites that one real texel beats at all four corners of a square, and so all over it.
std::vector<Site> contenders(const std::vector<Site>& sites, glm::ivec2 origin, int side)
{
    const glm::ivec2 centre = origin + side / 2;
    const glm::ivec2 best = std::ranges::min(sites, {}, [&](const Site& site) {
                                return lengthSquared(site.sample - centre);
                            }).sample;
    std::vector<Site> kept;
    for (const Site& site : sites) {
        for (int corner = 0; corner < 4; ++corner) {
            const glm::ivec2 at = origin + glm::ivec2(corner & 1, corner >> 1) * (side - 1);
            if (lengthSquared(glm::clamp(at, site.low, site.high) - at) <=
                lengthSquared(best - at)) {
                kept.push_back(site);
                break;
            }
        }
    }
    return kept;
}

void findSources(const UvLayout& layout, const std::vector<Site>& candidates, glm::ivec2 origin,
                 int side, std::vector<std::vector<int>>& sources)
{
    const int tile = layout.tiling().tileOf(origin);
    if (side == tileSide && isFull(layout.islandTexels(tile))) {
        return;
    }
    const std::vector<Site> sites = contenders(candidates, origin, side);
    if (side == tileSide) {
        for (const Site& site : sites) {
            sources[size_t(tile)].push_back(site.source);
        }
        sortUnique(sources[size_t(tile)]);
        return;
    }
    const auto visit = [&](int quarter) {
        findSources(layout, sites, origin + glm::ivec2(quarter & 1, quarter >> 1) * (side / 2),
                    side / 2, sources);
    };
    parallelFor(4, visit, side >= 16 * tileSide ? 1 : 4);
}

/// Calls `visit(shift)` for each copy of the mask that could be the nearest to a point in it.
template <class Visit>
void forEachWrap(const Tiling& tiling, const Visit& visit)
{
    for (int copy = 0; copy < 9; ++copy) {
        visit((glm::ivec2(copy % 3, copy / 3) - 1) * tiling.size);
    }
}

} // namespace

Padding::Padding(const UvLayout& layout)
    : m_layout(layout),
      m_sources(size_t(layout.tiling().tileCount())),
      m_dependents(m_sources.size()),
      m_recent(size_t(recentSide) * recentSide)
{
    const Tiling& tiling = layout.tiling();
    std::vector<Site> sites;
    for (int tile = 0; tile < tiling.tileCount(); ++tile) {
        Site site{-1, glm::ivec2(tileSide), glm::ivec2(0), glm::ivec2(-tileSide)};
        forEachTexel(coastOf(layout, tile), [&](int x, int y) {
            const glm::ivec2 at(x, y);
            const bool isCentral =
                lengthSquared(at - tileSide / 2) < lengthSquared(site.sample - tileSide / 2);
            site = {tile, glm::min(site.low, at), glm::max(site.high, at),
                    isCentral ? at : site.sample};
        });
        if (site.source >= 0) {
            forEachWrap(tiling, [&](glm::ivec2 shift) {
                shift += tiling.originOf(tile);
                sites.push_back({tile, site.low + shift, site.high + shift, site.sample + shift});
            });
        }
    }
    if (!sites.empty()) {
        findSources(layout, sites, {0, 0}, tiling.size, m_sources);
    }
    for (int tile = 0; tile < tiling.tileCount(); ++tile) {
        for (const int source : sources(tile)) {
            m_dependents[size_t(source)].push_back(tile);
        }
    }
}

Padding::Map Padding::makeMap(int tile) const
{
    const Tiling& tiling = m_layout.tiling();
    const std::span<const int> from = sources(tile);
    Sites sites; // A label is an index into `from`, times tileArea, plus an offset in that tile.
    for (int index = 0; index < std::ssize(from); ++index) {
        const TexelBits coast = coastOf(m_layout, from[size_t(index)]);
        const glm::ivec2 apart = tiling.originOf(from[size_t(index)]) - tiling.originOf(tile);
        forEachWrap(tiling, [&](glm::ivec2 shift) {
            shift += apart;
            if (std::max(std::abs(shift.x), std::abs(shift.y)) <= tiling.size / 2 + tileSide) {
                forEachTexel(coast, [&](int x, int y) {
                    sites.x.push_back(shift.x + x);
                    sites.y.push_back(shift.y + y);
                    sites.label.push_back(index * tileArea + y * tileSide + x);
                });
            }
        });
    }
    const TexelBits outside = ~m_layout.islandTexels(tile);
    Labels nearest;
    labelByNearestSite(std::move(sites), outside, nearest);

    Map map{tile, std::vector<std::int32_t>(size_t(texelCount(outside)))};
    std::int32_t* next = map.labels.data();
    forEachTexel(outside,
                 [&](int x, int y) { *next++ = nearest[size_t(y) * tileSide + size_t(x)]; });
    return map;
}

std::shared_ptr<const Padding::Map> Padding::mapOf(int tile) const
{
    const glm::ivec2 at = m_layout.tiling().originOf(tile) / tileSide % recentSide;
    auto& slot = m_recent[size_t(at.y) * recentSide + size_t(at.x)];
    if (const std::scoped_lock lock(m_mutex); slot && slot->tile == tile) {
        return slot;
    }
    auto map = std::make_shared<const Map>(makeMap(tile));
    const std::scoped_lock lock(m_mutex);
    return slot = std::move(map);
}

PlanePointer Padding::padded(int tile, const PlanePointer& own,
                             const std::function<const Plane&(int)>& planeOf) const
{
    const std::span<const int> from = sources(tile);
    if (from.empty()) {
        return own;
    }
    const auto valueOf = [&](int source) {
        return commonValue(planeOf(source), m_layout.islandTexels(source));
    };
    const auto common = valueOf(from.front());
    const TexelBits& island = m_layout.islandTexels(tile);
    if (common &&
        std::ranges::all_of(from, [&](int source) { return valueOf(source) == common; }) &&
        (isEmpty(island) || commonValue(*own, island) == common)) {
        return flatPlane(*common);
    }
    const auto map = mapOf(tile);
    auto result = copyOf(*own);
    QVarLengthArray<const std::uint8_t*, 32> planes;
    for (const int source : from) {
        planes.push_back(planeOf(source).data());
    }
    const std::int32_t* next = map->labels.data();
    forEachTexel(~island, [&next, target = result->data(), source = planes.data()](int x, int y) {
        const auto label = unsigned(*next++);
        target[y * tileSide + x] = source[label / tileArea][label % tileArea];
    });
    return collapsed(std::move(result));
}

Paint padded(const Paint& paint, const UvLayout& layout)
{
    const Padding& padding = layout.padding();
    const auto pad = [&](int tile) {
        const std::span<const int> sources = padding.sources(tile);
        if (sources.empty()) {
            return paint.share(tile);
        }
        std::vector<const Tile*> tiles{paint.at(tile)};
        for (const int source : sources) {
            tiles.push_back(paint.at(source));
        }
        return filtered(tiles, [&](std::span<const PlanePointer> planes) {
            return padding.padded(tile, planes[0], [&](int source) -> const Plane& {
                return *planes[size_t(1 + std::ranges::lower_bound(sources, source) -
                                      sources.begin())];
            });
        });
    };
    Paint result = paint;
    if (!paint.empty()) {
        remake(result, allTiles(paint.tiling()), pad);
    }
    return result;
}

} // namespace mw
