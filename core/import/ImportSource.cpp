#include "core/import/ImportSource.h"

#include "core/base/Limits.h"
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

ImportPreview previewImport(const Character& character, const ImportSource& source)
{
    const auto library = std::make_shared<Library>();
    ImportMapping mapping;
    for (const ImportValue& value : source.values) {
        mapping.emplace_back().data1 = uint(library->materials.size() + 1);
        library->materials.push_back({mapping.back(), value.name, value.color});
    }
    if (library->sliceCount() < limits::slices) {
        library->materials.push_back({QUuid::createUuid()}); // Grey, for what holds no value.
    }
    ImportPreview preview{{character, library}, {mapping.size(), ImportPreview::Extent()}};
    preview.standIns.character.effect = {};
    for (TextureSet& set : preview.standIns.character.sets) {
        set = {.name = set.name,
               .meshMaterials = set.meshMaterials,
               .ignored = set.ignored,
               .fallback = library->materials.back().id,
               .layers = {Layer{.paint = Paint(set.tiling())}},
               .layout = set.layout};
    }

    double total = 0;
    for (const auto& [index, picture] : source.pictures) {
        TextureSet& set = preview.standIns.character.sets[size_t(index)];
        const Paint& paint = set.layers.front().paint =
            importedPaint(picture, source.coding, mapping, set.tiling());
        for (const auto& [standIn, area] : areaByMaterial(paint, *set.layout)) {
            total += area;
            if (!standIn.isNull()) {
                preview.extents[standIn.data1 - 1].share += area;
            }
        }
        std::map<uint, std::vector<Coverage::Change>> tiles;
        for (const int tile : paint.occupied()) {
            for (const auto& [standIn, weights] : paint.at(tile)->planes) {
                tiles[standIn.data1 - 1].push_back({tile, weights});
            }
        }
        for (auto& [value, changes] : tiles) {
            (preview.extents[value].region[index] = Coverage(set.tiling()))
                .assign(std::move(changes));
        }
    }
    for (ImportPreview::Extent& extent : preview.extents) {
        extent.share = total > 0 ? extent.share / total : 0;
    }
    return preview;
}

} // namespace mw
