#include "core/recovery/LibraryMerge.h"

#include "core/base/Options.h"
#include "core/library/LibraryEdits.h"

namespace mw {
namespace {

template <class Owner, class... Value>
void takeChanges(const Owner& base, const Owner& mine, Owner& merged, Value Owner::*... members)
{
    ((merged.*members = mine.*members == base.*members ? merged.*members : mine.*members), ...);
}

void mergeInto(Material& merged, const Material& base, const Material& mine)
{
    takeChanges(base, mine, merged, &Material::name, &Material::swatch, &Material::normalMap,
                &Material::heightMap, &Material::colorMap, &Material::green);
    const QJsonObject before = materialOptionTable().toJson(base.options);
    QJsonObject changes = materialOptionTable().toJson(mine.options);
    for (const QString& key : before.keys()) {
        if (changes.value(key) == before.value(key)) {
            changes.remove(key);
        }
    }
    materialOptionTable().apply(merged.options, JsonReader(changes));
}

/// Unlike Library::find, does not follow aliases.
const Material* own(const Library& library, const MaterialId& id)
{
    const auto found = std::ranges::find(library.materials, id, &Material::id);
    return found == library.materials.end() ? nullptr : &*found;
}

/// If I reordered materials, deals those out again in my order to the slices that they hold.
void takeOrder(const Library& base, const Library& mine, Library& merged)
{
    std::vector<Material> shared;
    std::vector<size_t> slices;
    for (size_t slice = 0; slice < merged.materials.size(); ++slice) {
        if (const Material& material = merged.materials[slice];
            own(base, material.id) && own(mine, material.id)) {
            shared.push_back(material);
            slices.push_back(slice);
        }
    }
    std::ranges::sort(shared, {},
                      [&](const Material& material) { return mine.sliceOf(material.id); });
    if (!std::ranges::is_sorted(
            shared, {}, [&](const Material& material) { return base.sliceOf(material.id); })) {
        for (size_t index = 0; index < shared.size(); ++index) {
            merged.materials[slices[index]] = shared[index];
        }
    }
}

} // namespace

Library mergeLibraries(const Library& base, const Library& mine, const Library& theirs)
{
    Library merged = theirs;
    takeChanges(base, mine, merged, &Library::sliceSize, &Library::reservedSlices);
    takeOrder(base, mine, merged);

    std::vector<MaterialId> touched;
    for (const Material& material : mine.materials) {
        const Material* before = own(base, material.id);
        if (before != nullptr && *before == material) {
            continue;
        }
        if (before != nullptr && own(merged, material.id)) {
            mergeInto(editMaterial(merged, material.id), *before, material);
            touched.push_back(material.id);
        } else if (merged.find(material.id) == nullptr) {
            merged.materials.push_back(material);
            touched.push_back(material.id);
        }
    }
    for (const Material& material : base.materials) {
        if (own(mine, material.id) || !own(merged, material.id)) {
            continue;
        }
        const Material* successor = merged.find(mine.resolve(material.id));
        if (!mine.aliases.contains(material.id)) {
            removeMaterial(merged, material.id);
        } else if (successor != nullptr && successor->id != material.id) {
            mergeMaterial(merged, material.id, MaterialId(successor->id));
        }
    }
    // Materials that were added and merged away again may still be named by paint.
    for (const auto& [from, into] : mine.aliases) {
        if (const Material* successor = merged.find(into); successor && !own(merged, from)) {
            merged.aliases.emplace(from, successor->id);
        }
    }
    for (const MaterialId& id : touched) {
        Material& material = editMaterial(merged, id);
        material.name = freeMaterialName(merged, std::exchange(material.name, {}));
    }
    return merged;
}

} // namespace mw
