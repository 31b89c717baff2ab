#include "core/transfer/Carrier.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/Tangents.h"
#include "core/transfer/EvenOrigin.h"
#include "core/transfer/Resampling.h"
#include "core/transfer/SurfaceMatch.h"
#include "core/transfer/TileOrigins.h"

#include <atomic>

namespace mw {
namespace {

/// A layer of the source: its set, and its place there.
using LayerKey = std::pair<int, size_t>;

struct CarriedTile {
    bool isUnchanged = false;
    std::map<LayerKey, TilePointer> tiles;
    PlanePointer doubtful;
    double doubtfulArea = 0;
};

class Carrier {
public:
    Carrier(const Character& source, int home, const SurfaceMatch& match, const UvLayout& layout)
        : m_source(source), m_home(home), m_match(match), m_layout(layout)
    {
        for (size_t material = 0; material < source.mesh().materials.size(); ++material) {
            m_setOfMaterial.push_back(source.setOfMaterial(int(material)));
        }
        for (const TextureSet& set : source.sets) {
            m_tolerance = std::min(m_tolerance, 0.25f / float(set.size()));
        }
    }

    bool stays(std::uint32_t triangle) const
    {
        return m_home >= 0 && m_match.keepsUvs(triangle) &&
               setOf(m_match.originOf(triangle)) == m_home;
    }

    CarriedTile carry(int tile) const
    {
        const std::span<const Fragment> fragments = m_layout.fragments(tile);
        const auto staying = size_t(std::ranges::count_if(
            fragments, [&](const Fragment& at) { return stays(at.triangle); }));
        if (staying == fragments.size() || isEmpty(m_layout.islandTexels(tile))) {
            return {.isUnchanged = staying > 0};
        }
        const auto even =
            staying == 0 ? evenOriginOf(m_source, m_match, m_layout, tile) : std::nullopt;
        return even ? copied(*even) : sampled(tile);
    }

private:
    CarriedTile copied(SourceTile from) const
    {
        CarriedTile result;
        const std::vector<Layer>& layers = m_source.sets[size_t(from.set)].layers;
        for (size_t layer = 0; layer < layers.size(); ++layer) {
            result.tiles[{from.set, layer}] = layers[layer].paint.share(from.tile);
        }
        return result;
    }

    CarriedTile sampled(int tile) const
    {
        const std::vector<std::optional<SurfacePoint>> points = m_layout.texelPoints(tile);
        const std::vector<bool> staysPut = stayingTexels(tile);

        std::vector<std::vector<TileBuilder>> builders(m_source.sets.size());
        const auto doubtful = std::make_shared<Plane>();
        int texelCount = 0;
        const TileOrigins origins(m_match, points, m_tolerance);
        FlatSpot flat;
        for (int offset = 0; offset < tileArea; ++offset) {
            const std::optional<SurfacePoint>& point = points[size_t(offset)];
            if (!point) {
                continue;
            }
            ++texelCount;
            if (staysPut[size_t(offset)] || stays(point->triangle)) {
                copyHome(tile, offset, builders[size_t(m_home)]);
                continue;
            }
            Origin origin = origins.at(offset);
            if (m_match.keepsUvs(point->triangle)) {
                origin.uv = centerOf(tile, offset);
            }
            (*doubtful)[offset] = origin.isDoubtful ? 255 : 0;
            if (const int set = setOf(origin); set >= 0) {
                sample(m_source.sets[size_t(set)], origin.uv, offset, flat, builders[size_t(set)]);
            }
        }

        CarriedTile result;
        for (size_t set = 0; set < builders.size(); ++set) {
            for (size_t layer = 0; layer < builders[set].size(); ++layer) {
                result.tiles[{int(set), layer}] = builders[set][layer].finish(texelCount);
            }
        }
        if (*doubtful != *flatPlane(0)) {
            const std::array<float, tileArea> areas = m_layout.texelAreas(tile);
            for (int offset = 0; offset < tileArea; ++offset) {
                result.doubtfulArea += (*doubtful)[offset] != 0 ? areas[size_t(offset)] : 0;
            }
            result.doubtful = collapsed(doubtful);
        }
        return result;
    }

    int setOf(const Origin& origin) const
    {
        return m_setOfMaterial[m_source.mesh().materialOf[origin.triangle]];
    }

    glm::vec2 centerOf(int tile, int offset) const
    {
        const Tiling& tiling = m_layout.tiling();
        const glm::vec2 texel =
            tiling.originOf(tile) + glm::ivec2(offset % tileSide, offset / tileSide);
        const glm::vec2 share = (texel + 0.5f) / float(tiling.size);
        return {share.x, 1 - share.y};
    }

    /// The texels whose centres lie in an island that stays, even where a moved one now overlaps
    /// it.
    std::vector<bool> stayingTexels(int tile) const
    {
        std::vector<bool> texels(tileArea);
        for (const Fragment& fragment : m_layout.fragments(tile)) {
            if (!stays(fragment.triangle)) {
                continue;
            }
            const auto [a, b, c] = m_layout.cornersIn(tile, fragment);
            const glm::ivec2 low(glm::max(glm::min(a, glm::min(b, c)), 0.0f));
            const glm::ivec2 high(glm::min(glm::max(a, glm::max(b, c)), tileSide - 1.0f));
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    const glm::vec2 at = glm::vec2(x, y) + 0.5f;
                    const glm::vec3 sides =
                        glm::vec3(uvWinding(a, b, at), uvWinding(b, c, at), uvWinding(c, a, at)) *
                        uvWinding(a, b, c);
                    if (std::min({sides.x, sides.y, sides.z}) >= 0 && sides != glm::vec3(0)) {
                        texels[size_t(Tiling::offsetOf({x, y}))] = true;
                    }
                }
            }
        }
        return texels;
    }

    void copyHome(int tile, int offset, std::vector<TileBuilder>& builders) const
    {
        const std::vector<Layer>& layers = m_source.sets[size_t(m_home)].layers;
        builders.resize(layers.size());
        for (size_t layer = 0; layer < layers.size(); ++layer) {
            if (const Tile* old = layers[layer].paint.at(tile)) {
                builders[layer].copy(offset, *old);
            }
        }
    }

    static void sample(const TextureSet& set, glm::vec2 uv, int offset, FlatSpot& flat,
                       std::vector<TileBuilder>& builders)
    {
        builders.resize(set.layers.size());
        if (flat.holds(set, uv)) {
            for (size_t layer = 0; layer < set.layers.size(); ++layer) {
                if (const Tile* tile = flat.tiles[layer]) {
                    builders[layer].copy(offset, *tile);
                }
            }
            return;
        }
        const Footprint footprint(*set.layout, uv);
        for (size_t layer = 0; layer < set.layers.size(); ++layer) {
            builders[layer].sample(offset, set.layers[layer].paint, footprint);
        }
    }

    const Character& m_source;
    int m_home;
    const SurfaceMatch& m_match;
    const UvLayout& m_layout;
    std::vector<int> m_setOfMaterial;
    float m_tolerance = 1; ///< A quarter of the source's finest texel, in UV.
};

/// The two cover different texels.
TilePointer combined(const TilePointer& a, const TilePointer& b)
{
    if (!a || !b) {
        return a ? a : b;
    }
    Tile tile = *a;
    for (const MaterialWeights& added : b->planes) {
        const auto same =
            std::ranges::find(tile.planes, added.material, &MaterialWeights::material);
        if (same == tile.planes.end()) {
            tile.planes.push_back(added);
        } else {
            const std::shared_ptr<Plane> sum = newPlane();
            std::ranges::transform(same->weights->values, added.weights->values, sum->data(),
                                   std::plus<std::uint8_t>());
            same->weights = sum;
        }
    }
    return makeTile(std::move(tile));
}

/// For each source layer that brought paint, its place in `layers`, which grows as needed.
std::map<LayerKey, size_t> placeLayers(const Character& source, int home,
                                       const std::vector<CarriedTile>& carried, Tiling tiling,
                                       std::vector<Layer>& layers)
{
    std::map<LayerKey, size_t> places;
    for (const CarriedTile& tile : carried) {
        for (const auto& [key, content] : tile.tiles) {
            if (content) {
                places.try_emplace(key, key.second);
            }
        }
    }
    LayerKey previous{-1, 0};
    for (auto& [key, place] : places) {
        if (key.first == home) {
            continue;
        }
        // Only above the set's previous layer, so that its layers keep their order.
        const Layer& layer = source.sets[size_t(key.first)].layers[key.second];
        const auto lowest =
            layers.begin() +
            (previous.first == key.first ? std::ptrdiff_t(places.at(previous)) + 1 : 0);
        place = size_t(std::find_if(lowest, layers.end(),
                                    [&](const Layer& other) {
                                        return other.name == layer.name &&
                                               other.opacity == layer.opacity &&
                                               other.visible == layer.visible;
                                    }) -
                       layers.begin());
        if (place == limits::layers) {
            throw tooManyLayers();
        }
        if (place == layers.size()) {
            layers.push_back(layer);
            layers.back().paint = Paint(tiling);
        }
        previous = key;
    }
    return places;
}

} // namespace

Error tooManyLayers()
{
    return Error(
        {}, Text::tr("The paint would need over %1 layers in one texture set.").arg(limits::layers),
        Text::tr("Merge some layers first."));
}

CarriedPaint carryPaint(const Character& source, int home, const SurfaceMatch& match,
                        const UvLayout& layout, const Progress& progress)
{
    const Tiling tiling = layout.tiling();
    CarriedPaint result{home >= 0 ? source.sets[size_t(home)].layers : std::vector<Layer>(),
                        Coverage(tiling)};
    const Carrier carrier(source, home, match, layout);
    if (std::ranges::all_of(layout.triangles(),
                            [&](std::uint32_t at) { return carrier.stays(at); })) {
        return result;
    }

    std::vector<CarriedTile> carried(size_t(tiling.tileCount()));
    std::atomic<int> done = 0;
    parallelFor(tiling.tileCount(), [&](int tile) {
        carried[size_t(tile)] = carrier.carry(tile);
        progress.report(double(++done) / tiling.tileCount());
    });

    const std::map<LayerKey, size_t> places =
        placeLayers(source, home, carried, tiling, result.layers);
    std::vector<std::vector<Paint::Change>> changes(result.layers.size());
    std::vector<Coverage::Change> doubts;
    for (int tile = 0; tile < tiling.tileCount(); ++tile) {
        const CarriedTile& from = carried[size_t(tile)];
        if (from.isUnchanged) {
            continue;
        }
        for (std::vector<Paint::Change>& layer : changes) {
            layer.push_back({tile, nullptr});
        }
        for (const auto& [key, content] : from.tiles) {
            if (content) {
                TilePointer& target = changes[places.at(key)].back().content;
                target = combined(target, content);
            }
        }
        doubts.push_back({tile, from.doubtful});
        result.doubtfulArea += from.doubtfulArea;
    }
    for (size_t layer = 0; layer < changes.size(); ++layer) {
        result.layers[layer].paint.assign(std::move(changes[layer]));
    }
    result.doubtful.assign(std::move(doubts));
    return result;
}

} // namespace mw
