#include "core/library/Library.h"

#include "core/base/Error.h"

#include <algorithm>

namespace mw {

int Library::sliceCount() const
{
    return std::max({1, int(materials.size()), reservedSlices});
}

MaterialId Library::resolve(const MaterialId& material) const
{
    const auto alias = aliases.find(material);
    return alias == aliases.end() ? material : alias->second;
}

int Library::sliceOf(const MaterialId& material) const
{
    const Material* found = find(material);
    return found ? int(found - materials.data()) : -1;
}

const Material* Library::find(const MaterialId& material) const
{
    const auto found = std::ranges::find(materials, resolve(material), &Material::id);
    return found == materials.end() ? nullptr : &*found;
}

const Material* Library::findByName(const QString& name) const
{
    const auto found = std::ranges::find_if(materials, [&](const Material& material) {
        return material.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == materials.end() ? nullptr : &*found;
}

const Material& Library::named(const QString& name, const QString& file) const
{
    if (const Material* found = findByName(name)) {
        return *found;
    }
    QStringList names;
    for (const Material& material : materials) {
        names.push_back(material.name);
    }
    throw Error(file, Text::tr("The library has no material named \"%1\".").arg(name),
                names.isEmpty() ? Text::tr("Add it to the library first.")
                                : Text::tr("Add it, or use one of: %1.").arg(names.join(", ")));
}

MaterialId Library::defaultFallback() const
{
    const auto plain = std::ranges::find_if(materials, &Material::isPlain);
    if (plain != materials.end()) {
        return plain->id;
    }
    return materials.empty() ? MaterialId() : materials.front().id;
}

} // namespace mw
