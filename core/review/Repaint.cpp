#include "core/review/Repaint.h"

#include "core/base/Error.h"
#include "core/document/BakedMask.h"
#include "core/mask/TileMath.h"
#include "core/paint/CleanUp.h"
#include "core/paint/Ink.h"
#include "core/review/Texels.h"

namespace mw {
namespace {

constexpr int noLayer = -1;

/// The topmost visible layer with the material on the tile; else the active one, or the bottom.
int homeOf(const TextureSet& set, const Library& library, const MaterialId& material, int tile)
{
    int bottom = noLayer;
    for (int layer = int(set.layers.size()) - 1; layer >= 0; --layer) {
        if (!set.layers[size_t(layer)].visible) {
            continue;
        }
        bottom = layer;
        const Tile* content = set.layers[size_t(layer)].paint.at(tile);
        if (content && std::ranges::any_of(content->planes, [&](const MaterialWeights& plane) {
                return library.resolve(plane.material) == material;
            })) {
            return layer;
        }
    }
    return set.layers[size_t(set.activeLayer)].visible ? set.activeLayer : bottom;
}

/// The texels of each tile that take one material on one layer.
using Strokes = std::map<std::pair<MaterialId, int>, std::map<int, TexelBits>>;

Strokes plan(const Snapshot& snapshot, const TextureSet& set, const Coverage& where,
             const Paint& wanted)
{
    Strokes strokes;
    for (const int tile : where.occupied()) {
        const TexelBits taken = coveredTexels(where, tile);
        const Tile* content = wanted.at(tile);
        const auto add = [&](const MaterialId& material, int layer) {
            const TexelBits bits = taken & texelsWonBy(content, material);
            if (!isEmpty(bits)) {
                strokes[{material, layer}][tile] = bits;
            }
        };
        add({}, noLayer);
        for (int index = 0; content && index < content->planes.size(); ++index) {
            const MaterialId& material = content->planes[index].material;
            add(material, homeOf(set, *snapshot.library, material, tile));
        }
    }
    return strokes;
}

} // namespace

bool canRepaint(const TextureSet& set)
{
    return std::ranges::any_of(set.layers, &Layer::visible) &&
           std::ranges::none_of(set.layers, [](const Layer& layer) {
               return layer.visible && (layer.locked || layer.opacity < 1);
           });
}

void repaint(Snapshot& snapshot, int set, const Coverage& where, const Paint& wanted)
{
    const TextureSet before = snapshot.character.sets[size_t(set)];
    if (!canRepaint(before)) {
        throw Error({},
                    Text::tr("%1 has a locked or translucent layer, or none that is visible.")
                        .arg(before.name),
                    Text::tr("Unlock it and make it opaque, or paint by hand."));
    }
    Snapshot result = snapshot;
    const auto paint = [&](int layer, const Coverage& coverage, const MaterialId& material) {
        TextureSet& target = result.character.sets[size_t(set)];
        target.selection.reset();
        target.activeLayer = layer;
        paintRegion(result, {{set, coverage}}, {material});
    };
    for (const auto& stroke : plan(snapshot, before, where, wanted)) {
        const auto& [material, home] = stroke.first;
        std::vector<int> tiles;
        for (const auto& entry : stroke.second) {
            tiles.push_back(entry.first);
        }
        const Coverage coverage =
            coverageOf(before.tiling(), tiles, [&](int tile) { return stroke.second.at(tile); });
        // Upwards, so that a locked material is still on top, and so protected, at every step.
        for (int layer = std::max(home, 0); layer < int(before.layers.size()); ++layer) {
            if (before.layers[size_t(layer)].visible) {
                paint(layer, coverage, layer == home ? material : MaterialId());
            }
        }
    }
    TextureSet& after = result.character.sets[size_t(set)];
    after.selection = before.selection;
    after.activeLayer = before.activeLayer;
    snapshot = std::move(result);
}

Paint cleanedComposite(Snapshot snapshot, int set, const CleanUpRule& rule)
{
    TextureSet& flat = snapshot.character.sets[size_t(set)];
    flat.layers = {{{}, compositeOf(flat, *snapshot.library)}};
    flat.activeLayer = 0;
    flat.selection.reset();
    cleanUp(snapshot, set, rule);
    return snapshot.character.sets[size_t(set)].layers.front().paint;
}

} // namespace mw
