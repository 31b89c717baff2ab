#include "core/library/LibraryEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/library/Swatches.h"

#include <algorithm>
#include <bit>

namespace mw {
namespace {

constexpr int longestName = 100;

std::vector<Material>::iterator locate(Library& library, const MaterialId& material)
{
    const int slice = library.sliceOf(material);
    if (slice < 0) {
        throw Error({}, Text::tr("The library no longer has that material."),
                    Text::tr("Choose another."));
    }
    return library.materials.begin() + slice;
}

} // namespace

Library makeLibrary(int sliceSize)
{
    Library library{QUuid::createUuid()};
    setSliceSize(library, sliceSize);
    return library;
}

QString checkedMaterialName(const Library& library, const QString& name, const MaterialId& owner)
{
    QString tidy = name.simplified();
    const auto isControl = [](QChar letter) { return letter.category() == QChar::Other_Control; };
    if (tidy.isEmpty() || tidy.size() > longestName || std::ranges::any_of(tidy, isControl)) {
        throw Error(
            {},
            Text::tr("A material's name must be 1 to %1 printable characters.").arg(longestName),
            Text::tr("Choose another name."));
    }
    if (const Material* other = library.findByName(tidy); other && other->id != owner) {
        throw Error({}, Text::tr("The name \"%1\" is taken.").arg(other->name),
                    Text::tr("Choose another; letter case makes no difference."));
    }
    return tidy;
}

MaterialId addMaterial(Library& library, Material material)
{
    if (std::ssize(library.materials) >= limits::slices) {
        throw Error({},
                    Text::tr("The library is at its limit of %1 materials.").arg(limits::slices),
                    Text::tr("Merge or remove one first."));
    }
    material.id = QUuid::createUuid();
    material.name = checkedMaterialName(library, material.name);
    material.swatch = nextSwatch(library);
    return library.materials.emplace_back(std::move(material)).id;
}

void removeMaterial(Library& library, const MaterialId& material)
{
    const auto found = locate(library, material);
    std::erase_if(library.aliases, [&](const auto& alias) { return alias.second == found->id; });
    library.materials.erase(found);
}

void mergeMaterial(Library& library, const MaterialId& material, const MaterialId& into)
{
    const auto found = locate(library, material);
    const MaterialId successor = locate(library, into)->id;
    if (found->id == successor) {
        throw Error({}, Text::tr("\"%1\" cannot be merged into itself.").arg(found->name),
                    Text::tr("Choose another material."));
    }
    for (auto& [merged, target] : library.aliases) {
        if (target == found->id) {
            target = successor;
        }
    }
    library.aliases[found->id] = successor;
    library.materials.erase(found);
}

void renameMaterial(Library& library, const MaterialId& material, const QString& name)
{
    const auto found = locate(library, material);
    found->name = checkedMaterialName(library, name, found->id);
}

void moveMaterial(Library& library, const MaterialId& material, int slice)
{
    const auto found = locate(library, material);
    const int count = int(library.materials.size());
    if (slice < 0 || slice >= count) {
        throw Error({}, Text::tr("The library has no place %1.").arg(slice),
                    Text::tr("Give an index from 0 to %1.").arg(count - 1));
    }
    const auto target = library.materials.begin() + slice;
    if (target < found) {
        std::rotate(target, found, found + 1);
    } else {
        std::rotate(found, found + 1, target + 1);
    }
}

Material& editMaterial(Library& library, const MaterialId& material)
{
    return *locate(library, material);
}

void setSliceSize(Library& library, int size)
{
    if (size < smallestSliceSize || size > largestSliceSize ||
        !std::has_single_bit(unsigned(size))) {
        throw Error({}, Text::tr("Slices cannot be %1 texels a side.").arg(size),
                    Text::tr("Use a power of two from %1 to %2.")
                        .arg(smallestSliceSize)
                        .arg(largestSliceSize));
    }
    library.sliceSize = size;
}

void setReservedSlices(Library& library, int count)
{
    if (count < 0 || count > limits::slices) {
        throw Error({}, Text::tr("%1 slices cannot be reserved.").arg(count),
                    Text::tr("Give a number from 0 to %1.").arg(limits::slices));
    }
    library.reservedSlices = count;
}

QString freeMaterialName(const Library& library, const QString& wanted)
{
    const QString stem = wanted.simplified().left(longestName - 4);
    QString name = stem;
    for (int number = 2; library.findByName(name); ++number) {
        name = stem + ' ' + QString::number(number);
    }
    return name;
}

} // namespace mw
