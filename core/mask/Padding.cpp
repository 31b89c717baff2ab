#include "core/mask/Padding.h"

#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

constexpr int recentSide = 32; ///< Maps are kept for a square of this many tiles a side.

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

/// For each texel of row `y`, the nearest of `sites`, which are single texels in order of x:
/// the lower envelope of their parabolas.
void nearestInRow(const std::vector<Site>& sites, int y, std::array<const Site*, tileSide>& nearest)
{
    std::array<std::pair<int, const Site*>, tileSide> envelope; // From which column, who.
    size_t count = 0;
    for (const Site& site : sites) {
        const auto distance = [y](const Site& from, int x) {
            return lengthSquared(from.sample - glm::ivec2(x, y));
        };
        while (count > 0 && distance(site, envelope[count - 1].first) <
                                distance(*envelope[count - 1].second, envelope[count - 1].first)) {
            --count;
        }
        if (count == 0) {
            envelope[count++] = {0, &site};
        } else if (const Site& last = *envelope[count - 1].second;
                   distance(site, tileSide - 1) < distance(last, tileSide - 1)) {
            const int slope = 2 * (site.sample.x - last.sample.x);
            envelope[count++] = {int(distance(site, 0) - distance(last, 0)) / slope + 1, &site};
        }
    }
    for (int x = tileSide - 1; x >= 0; --x) {
        count -= envelope[count - 1].first > x ? 1 : 0;
        nearest[size_t(x)] = envelope[count - 1].second;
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
    std::vector<Site> sites; // In texels from the tile's corner; `source` indexes `from`.
    for (int index = 0; index < std::ssize(from); ++index) {
        const TexelBits coast = coastOf(m_layout, from[size_t(index)]);
        const glm::ivec2 apart = tiling.originOf(from[size_t(index)]) - tiling.originOf(tile);
        forEachWrap(tiling, [&](glm::ivec2 shift) {
            shift += apart;
            if (std::max(std::abs(shift.x), std::abs(shift.y)) <= tiling.size / 2 + tileSide) {
                forEachTexel(coast, [&](int x, int y) {
                    const glm::ivec2 at = shift + glm::ivec2(x, y);
                    sites.push_back({index, at, at, at});
                });
            }
        });
    }
    sites = contenders(sites, {0, 0}, tileSide);
    std::ranges::sort(sites, {},
                      [](const Site& site) { return std::pair(site.sample.x, site.sample.y); });

    Map map{tile, std::vector<std::vector<Copy>>(from.size())};
    const TexelBits outside = ~m_layout.islandTexels(tile);
    std::array<const Site*, tileSide> nearest{};
    int row = -1;
    forEachTexel(outside, [&](int x, int y) {
        if (y != std::exchange(row, y)) {
            nearestInRow(sites, y, nearest);
        }
        const Site& site = *nearest[size_t(x)];
        map.bySource[size_t(site.source)].push_back(
            {std::uint16_t(Tiling::offsetOf(site.sample)), std::uint16_t(y * tileSide + x)});
    });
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
    for (size_t index = 0; index < from.size(); ++index) {
        const Plane& source = planeOf(from[index]);
        for (const Copy copy : map->bySource[index]) {
            (*result)[copy.to] = source[copy.from];
        }
    }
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
