#include "core/import/ImportSource.h"

#include "core/document/LayerEdits.h"
#include "core/import/ImportedPaint.h"
#include "core/mask/SurfaceShares.h"

namespace mw {

void applyImport(Character& character, const ImportSource& source, const ImportMapping& mapping,
                 const QString& layerName)
{
    for (const auto& [index, picture] : source.pictures) {
        TextureSet& set = character.sets[size_t(index)];
        Paint paint = importedPaint(picture, source.coding, mapping, set.tiling());
        if (paint.empty()) {
            continue;
        }
        if (set.layers.size() > 1 || !set.layers.front().paint.empty()) {
            for (Layer& older : set.layers) {
                older.visible = older.visible && source.coding != MaskType::Splat4;
            }
            set.activeLayer = int(set.layers.size()) - 1;
            addLayer(set);
        }
        set.layers.back() = {layerName, std::move(paint)};
        if (splatCapacity(source.coding) > 0 && set.channels.empty()) {
            for (const MaterialId& material : mapping) {
                const bool isRepeat = std::ranges::count(set.channels, material) > 0;
                set.channels.push_back(isRepeat ? MaterialId() : material);
            }
        }
    }
}

std::vector<ValueExtent> valueExtents(const Character& character, const ImportSource& source)
{
    // Each value is painted as a stand-in material whose id is its place, from 1.
    ImportMapping standIns;
    for (uint value = 0; value < source.values.size(); ++value) {
        standIns.emplace_back().data1 = value + 1;
    }
    std::vector<ValueExtent> extents(standIns.size());
    double total = 0;
    for (const auto& [index, picture] : source.pictures) {
        const TextureSet& set = character.sets[size_t(index)];
        const Paint paint = importedPaint(picture, source.coding, standIns, set.tiling());
        for (const auto& [standIn, area] : areaByMaterial(paint, *set.layout)) {
            total += area;
            if (!standIn.isNull()) {
                extents[standIn.data1 - 1].share += area;
            }
        }
        std::map<uint, std::vector<Coverage::Change>> tiles;
        for (const int tile : paint.occupied()) {
            for (const auto& [standIn, weights] : paint.at(tile)->planes) {
                tiles[standIn.data1 - 1].push_back({tile, weights});
            }
        }
        for (auto& [value, changes] : tiles) {
            (extents[value].region[index] = Coverage(set.tiling())).assign(std::move(changes));
        }
    }
    for (ValueExtent& extent : extents) {
        extent.share = total > 0 ? extent.share / total : 0;
    }
    return extents;
}

} // namespace mw
