#include "core/review/checks/Inspection.h"

#include "core/mask/GridEdits.h"
#include "core/mask/TileMath.h"

namespace mw {
namespace {

/// Points the paint at the library's material of the same name, as after it was added again.
Repair relink(const MaterialId& lost, const Material& namesake)
{
    return {Text::tr("Use the library's %1").arg(namesake.name),
            [lost, found = namesake.id](Snapshot& snapshot) {
                // No texel changes its meaning, so neither locks nor the selection apply.
                for (TextureSet& set : snapshot.character.sets) {
                    for (Layer& layer : set.layers) {
                        remake(layer.paint, layer.paint.occupied(), [&](int tile) {
                            return renamed(layer.paint.share(tile), {{lost, found}});
                        });
                    }
                    std::ranges::replace(set.channels, lost, found);
                    set.fallback = set.fallback == lost ? found : set.fallback;
                    if (auto options = set.overrides.extract(lost)) {
                        set.overrides.try_emplace(found, options.mapped());
                    }
                }
            }};
}

} // namespace

void findMissingMaterials(Inspection& inspection)
{
    const Snapshot& snapshot = inspection.snapshot();
    std::set<MaterialId> lost;
    for (size_t set = 0; set < snapshot.character.sets.size(); ++set) {
        if (snapshot.character.sets[set].isActive()) {
            std::ranges::copy_if(materialsOnSurface(inspection.composite(int(set)),
                                                    *snapshot.character.sets[set].layout),
                                 std::inserter(lost, lost.end()),
                                 [&](const MaterialId& id) { return !snapshot.library->find(id); });
        }
    }
    for (const MaterialId& material : lost) {
        const QString name = snapshot.materialName(material);
        const Material* namesake = snapshot.library->findByName(name);
        inspection.report(
            {.subject = material.toString(QUuid::WithoutBraces),
             .message = Text::tr("The paint uses %1, which is missing from the library. Add a "
                                 "material of that name, or replace it with another.")
                            .arg(name),
             .region = materialRegion(snapshot, material),
             .fix = namesake ? std::optional(relink(material, *namesake)) : std::nullopt});
    }
}

} // namespace mw
