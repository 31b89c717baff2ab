#include "core/document/BakedMask.h"

#include "core/document/SplatChannels.h"
#include "core/library/SliceCode.h"
#include "core/mask/GridEdits.h"
#include "core/mask/MaskEncoder.h"
#include "core/mask/Padding.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

/// The tiles on which the two stacks of layers could composite differently.
std::vector<int> changedTiles(const std::vector<Layer>& before, const std::vector<Layer>& after)
{
    const auto looksAlike = [](const Layer& a, const Layer& b) {
        return a.visible == b.visible && a.opacity == b.opacity;
    };
    const auto isSame = [&](const Layer& a, const Layer& b) {
        return a.paint == b.paint && looksAlike(a, b);
    };
    std::span<const Layer> old = before;
    std::span<const Layer> now = after;
    while (!old.empty() && !now.empty() && isSame(old.back(), now.back())) {
        old = old.first(old.size() - 1);
        now = now.first(now.size() - 1);
    }
    while (!old.empty() && !now.empty() && isSame(old.front(), now.front())) {
        old = old.subspan(1);
        now = now.subspan(1);
    }
    if (old.size() == 1 && now.size() == 1 && looksAlike(old[0], now[0])) {
        return now[0].paint.differences(old[0].paint);
    }
    std::vector<int> tiles;
    for (const std::span<const Layer> layers : {old, now}) {
        for (const Layer& layer : layers) {
            std::ranges::copy(layer.paint.occupied(), std::back_inserter(tiles));
        }
    }
    sortUnique(tiles);
    return tiles;
}

void composite(Paint& result, const TextureSet& set, const Library& library,
               const std::vector<int>& tiles)
{
    const Layer& first = set.layers.front();
    if (set.layers.size() == 1 && first.visible && first.opacity == 1 && library.aliases.empty()) {
        result = first.paint;
        return;
    }
    remake(result, tiles, [&](int tile) { return flattened(set.layers, tile, library.aliases); });
}

QHash<MaterialId, std::uint8_t> greysOf(const Library& library)
{
    QHash<MaterialId, std::uint8_t> greys;
    for (const Material& material : library.materials) {
        greys.insert(material.id, sliceGrey(int(greys.size()), library.sliceCount()));
    }
    return greys;
}

} // namespace

/// What the bytes depend on, other than the layers.
struct BakedMask::State {
    std::shared_ptr<const Library> library;
    std::shared_ptr<const UvLayout> layout;
    MaterialId askedFallback;
    std::vector<MaterialId> askedChannels;
    MaskEncoder encoder;
    MaterialCensus census; ///< Kept for splat types alone.
};

BakedMask::BakedMask(const TextureSet& set, const std::shared_ptr<const Library>& library)
{
    update(set, library);
}

void BakedMask::update(const TextureSet& set, const std::shared_ptr<const Library>& library)
{
    const std::shared_ptr<const State> old = m_state;
    const bool isNew = !old || old->layout != set.layout || m_composite.tiling() != set.tiling() ||
                       old->encoder.type != set.options.mask ||
                       (old->library != library && old->library->aliases != library->aliases);
    const bool isSplat = splatCapacity(set.options.mask) > 0;
    const Paint oldComposite = isSplat ? m_composite : Paint();
    std::vector<int> tiles = recomposite(set, *library, isNew);

    if (isNew || old->library != library || old->askedFallback != set.fallback ||
        old->askedChannels != set.channels || (isSplat && !tiles.empty())) {
        State state{library, set.layout, set.fallback, set.channels};
        state.census = isNew ? MaterialCensus() : old->census;
        for (const int tile : isSplat ? std::span<const int>(tiles) : std::span<const int>()) {
            if (!isNew) {
                state.census.count(oldComposite.at(tile), tile, *set.layout, -1);
            }
            state.census.count(m_composite.at(tile), tile, *set.layout, 1);
        }
        auto [channels, overflow] = assignChannels(set, *library, state.census);
        m_overflow = std::move(overflow);
        state.encoder = {set.options.mask, greysOf(*library), fallbackOf(set, *library),
                         std::move(channels)};
        if (isNew) {
            m_encoded = {set.options.mask};
            m_encoded.channels.fill(Coverage(set.tiling()));
        } else if (state.encoder != old->encoder) {
            tiles = allTiles(set.tiling());
        }
        m_encoded.sliceCount = library->sliceCount();
        m_state = std::make_shared<const State>(std::move(state));
    }
    if (!tiles.empty()) {
        reencode(tiles);
    }
}

std::vector<int> BakedMask::recomposite(const TextureSet& set, const Library& library,
                                        bool everything)
{
    if (everything) {
        m_composite = Paint(set.tiling());
    }
    std::vector<int> tiles =
        everything ? allTiles(set.tiling()) : changedTiles(m_layers, set.layers);
    if (!tiles.empty()) {
        mw::composite(m_composite, set, library, tiles);
    }
    m_layers = set.layers;
    return tiles;
}

void BakedMask::reencode(const std::vector<int>& tiles)
{
    std::vector<MaskEncoder::Channels> fresh(tiles.size());
    const auto encode = [&](int index) {
        fresh[size_t(index)] = m_state->encoder.encode(m_composite.at(tiles[size_t(index)]));
    };
    parallelFor(int(tiles.size()), std::ref(encode), tilesPerTask);

    const Padding& padding = m_state->layout->padding();
    const bool isEverything = std::ssize(tiles) == m_composite.tiling().tileCount();
    std::vector<int> affected = tiles;
    if (!isEverything) {
        for (const int tile : tiles) {
            std::ranges::copy(padding.dependents(tile), std::back_inserter(affected));
        }
        sortUnique(affected);
    }
    for (size_t channel = 0; channel < size_t(channelCount(m_encoded.type)); ++channel) {
        // Padding reads island texels only, so a tile padded earlier is as good a source as any.
        Coverage& bytes = m_encoded.channels[channel];
        const auto freshPlane = [&](int tile) -> const PlanePointer* {
            const auto found =
                isEverything ? tiles.begin() + tile : std::ranges::lower_bound(tiles, tile);
            const bool isFresh = found != tiles.end() && *found == tile;
            return isFresh ? &fresh[size_t(found - tiles.begin())][channel] : nullptr;
        };
        const auto planeOf = [&](int tile) -> const Plane& {
            const PlanePointer* plane = freshPlane(tile);
            return plane ? **plane : *bytes.at(tile);
        };
        remake(bytes, affected, [&](int tile) {
            const PlanePointer* plane = freshPlane(tile);
            return padding.padded(tile, plane ? *plane : bytes.share(tile), std::ref(planeOf));
        });
    }
}

const MaterialId& BakedMask::fallback() const
{
    return m_state->encoder.fallback;
}

const std::vector<MaterialId>& BakedMask::channels() const
{
    return m_state->encoder.channels;
}

std::vector<BakedMask> bakeMasks(const Snapshot& snapshot, std::vector<BakedMask> masks)
{
    masks.resize(snapshot.character.sets.size());
    for (size_t set = 0; set < masks.size(); ++set) {
        masks[set].update(snapshot.character.sets[set], snapshot.library);
    }
    return masks;
}

Paint compositeOf(const TextureSet& set, const Library& library)
{
    Paint result(set.tiling());
    composite(result, set, library, changedTiles({}, set.layers));
    return result;
}

} // namespace mw
