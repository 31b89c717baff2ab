#include "core/document/Character.h"

#include "core/base/Error.h"

namespace mw {

int Character::setOfMaterial(int meshMaterial) const
{
    const auto found = std::ranges::find_if(sets, [&](const TextureSet& set) {
        return std::ranges::count(set.meshMaterials, meshMaterial) > 0;
    });
    return found == sets.end() ? -1 : int(found - sets.begin());
}

int Character::setOfTriangle(std::uint32_t triangle) const
{
    return setOfMaterial(int(mesh().materialOf[triangle]));
}

int Character::setNamed(const QString& name, const QString& file) const
{
    QStringList names;
    for (const TextureSet& set : sets) {
        if (set.name.compare(name, Qt::CaseInsensitive) == 0) {
            return int(names.size());
        }
        names.push_back(set.name);
    }
    throw Error(file, Text::tr("The character has no texture set named \"%1\".").arg(name),
                Text::tr("Use one of: %1.").arg(names.join(", ")));
}

QString Snapshot::materialName(const MaterialId& material) const
{
    if (const Material* found = library->find(material)) {
        return found->name;
    }
    const auto remembered = character.materialNames.find(material);
    return remembered == character.materialNames.end() ? material.toString(QUuid::WithoutBraces)
                                                       : remembered->second;
}

} // namespace mw
