#include "core/review/checks/Inspection.h"

#include "core/document/BakedMask.h"

namespace mw {

void findTooManyMaterials(Inspection& inspection)
{
    const MaskType type = inspection.set().options.mask;
    if (splatCapacity(type) == 0) {
        return;
    }
    const Snapshot& snapshot = inspection.snapshot();
    const BakedMask baked(inspection.set(), snapshot.library);
    if (baked.overflow().empty()) {
        return;
    }
    const int set = inspection.setIndex();
    QStringList names;
    Region region;
    for (const MaterialId& material : baked.overflow()) {
        names.push_back(snapshot.materialName(material));
        region = united(std::move(region), materialRegion(snapshot, material, set));
    }
    inspection.report(
        {.message = Text::tr("a %1 mask holds %2 materials, and has no channel for %3. Use fewer "
                             "materials, or a blend or index mask.")
                        .arg(maskTypeNames()[int(type)], QString::number(splatCapacity(type)),
                             names.join(", ")),
         .amount = double(names.size()),
         .region = region,
         .fix = Repair{Text::tr("Switch to a blend mask"),
                       [set](Snapshot& target) {
                           target.character.sets[size_t(set)].options.mask = MaskType::Blend;
                       },
                       false}});
}

} // namespace mw
