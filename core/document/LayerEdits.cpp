#include "core/document/LayerEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/mask/GridEdits.h"
#include "core/mask/TileMath.h"

namespace mw {
namespace {

void insertAbove(TextureSet& set, int below, Layer layer)
{
    if (set.layers.size() >= limits::layers) {
        throw Error({}, Text::tr("A texture set holds at most %1 layers.").arg(limits::layers),
                    Text::tr("Merge or remove some."));
    }
    set.activeLayer = below + 1;
    set.layers.insert(set.layers.begin() + set.activeLayer, std::move(layer));
}

void refuseIfLocked(const Layer& layer)
{
    if (layer.locked) {
        throw Error({}, Text::tr("The layer \"%1\" is locked.").arg(layer.name),
                    Text::tr("Unlock it first."));
    }
}

} // namespace

void addLayer(TextureSet& set, const QString& name)
{
    QString chosen = name;
    for (size_t number = set.layers.size() + 1; chosen.isEmpty(); ++number) {
        const QString candidate = Text::tr("Layer %1").arg(number);
        chosen = std::ranges::count(set.layers, candidate, &Layer::name) ? QString() : candidate;
    }
    insertAbove(set, set.activeLayer, {chosen, Paint(set.tiling())});
}

void duplicateLayer(TextureSet& set, int layer)
{
    Layer copy = set.layers[size_t(layer)];
    copy.name = Text::tr("%1 copy").arg(copy.name);
    insertAbove(set, layer, std::move(copy));
}

void removeLayer(TextureSet& set, int layer)
{
    refuseIfLocked(set.layers[size_t(layer)]);
    if (set.layers.size() == 1) {
        set.layers = {{Text::tr("Base"), Paint(set.tiling())}};
    } else {
        set.layers.erase(set.layers.begin() + layer);
    }
    set.activeLayer = std::max(layer - 1, 0);
}

void moveLayer(TextureSet& set, int layer, int to)
{
    Layer moved = std::move(set.layers[size_t(layer)]);
    set.layers.erase(set.layers.begin() + layer);
    set.activeLayer = std::clamp(to, 0, int(set.layers.size()));
    set.layers.insert(set.layers.begin() + set.activeLayer, std::move(moved));
}

void mergeLayerDown(TextureSet& set, int layer)
{
    if (layer == 0) {
        throw Error({}, Text::tr("The bottom layer has nothing below it."),
                    Text::tr("Merge a higher layer."));
    }
    const auto pair = std::span(set.layers).subspan(size_t(layer) - 1, 2);
    for (const Layer& each : pair) {
        refuseIfLocked(each);
        if (!each.visible) {
            throw Error({}, Text::tr("The layer \"%1\" is hidden.").arg(each.name),
                        Text::tr("Show it first, or remove it."));
        }
    }
    Paint merged = pair[0].paint;
    remake(merged, allTiles(set.tiling()), [&](int tile) { return flattened(pair, tile); });
    pair[0].paint = std::move(merged);
    pair[0].opacity = 1;
    set.layers.erase(set.layers.begin() + layer);
    set.activeLayer = layer - 1;
}

} // namespace mw
