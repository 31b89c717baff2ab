#include "core/export/PaintNotes.h"

#include "core/base/Error.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

bool hasUnassignedSurface(const Paint& composite, const UvLayout& layout)
{
    for (int tile = 0; tile < layout.tiling().tileCount(); ++tile) {
        if (!layout.fragments(tile).empty() &&
            !isEmpty(texelsWonBy(composite.at(tile), {}) & layout.islandTexels(tile))) {
            return true;
        }
    }
    return false;
}

void refuseWrongMaterials(const Snapshot& snapshot, const TextureSet& set, const BakedMask& mask,
                          const QString& file)
{
    for (const MaterialId& material : materialsIn(mask.composite())) {
        if (!snapshot.library->find(material)) {
            throw Error(file,
                        Text::tr("The set \"%1\" is painted with \"%2\", which the library no "
                                 "longer has.")
                            .arg(set.name, snapshot.materialName(material)),
                        Text::tr("Replace that paint with another material, or restore the "
                                 "library."));
        }
    }
    if (!mask.overflow().empty()) {
        throw Error(file,
                    Text::tr("The %1 mask of the set \"%2\" has no channel left for \"%3\".")
                        .arg(maskTypeNames()[int(set.options.mask)], set.name,
                             snapshot.materialName(mask.overflow().front())),
                    Text::tr("Use fewer materials there, or an index or blend mask."));
    }
}

} // namespace

QStringList paintNotes(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                       const QString& file)
{
    QStringList notes;
    for (size_t index = 0; index < masks.size(); ++index) {
        const TextureSet& set = snapshot.character.sets[index];
        if (!set.isActive()) {
            continue;
        }
        refuseWrongMaterials(snapshot, set, masks[index], file);
        for (const Layer& layer : set.layers) {
            if (!layer.visible && !layer.paint.empty()) {
                notes.push_back(Text::tr("The hidden layer \"%1\" of \"%2\" is not exported.")
                                    .arg(layer.name, set.name));
            }
        }
        const Material* fallback = snapshot.library->find(masks[index].fallback());
        if (set.options.mask != MaskType::Splat4 && fallback && !fallback->isPlain() &&
            hasUnassignedSurface(masks[index].composite(), *set.layout)) {
            notes.push_back(Text::tr("Unassigned surface of \"%1\" is exported as \"%2\".")
                                .arg(set.name, fallback->name));
        }
    }
    return notes;
}

} // namespace mw
