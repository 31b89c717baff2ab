#include "core/review/checks/Inspection.h"

#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/review/FileFacts.h"

namespace mw {
namespace {

std::optional<Error> problemWith(const QString& map)
{
    static FileFacts<std::optional<Error>> problems;
    return problems.get(map, [&]() -> std::optional<Error> {
        try {
            readPicture(map);
            return std::nullopt;
        } catch (const Error& error) {
            return error;
        }
    });
}

void reportIfUnreadable(Inspection& inspection, const QString& owner, const QString& map)
{
    if (const std::optional<Error> problem = namesFile(map) ? problemWith(map) : std::nullopt) {
        inspection.report({.subject = owner + '/' + QFileInfo(map).fileName(),
                           .message = Text::tr("A map of %1 cannot be used. %2")
                                          .arg(owner, problemText(*problem, inspection.path()))});
    }
}

template <class Options>
void reportUnreadable(Inspection& inspection, const QString& owner,
                      const OptionTable<Options>& table, const Options& options)
{
    const QJsonObject json = table.toJson(options);
    std::set<QString> maps; // One file often packs several.
    for (const OptionInfo& info : table.infos()) {
        if (info.kind == OptionInfo::Kind::Path) {
            maps.insert(json[info.key].toString());
        }
    }
    for (const QString& map : maps) {
        reportIfUnreadable(inspection, owner, map);
    }
}

} // namespace

void findMissingDetailMaps(Inspection& inspection)
{
    for (const Material& material : inspection.library().materials) {
        for (const QString& map : {material.normalMap, material.heightMap, material.colorMap}) {
            reportIfUnreadable(inspection, material.name, map);
        }
    }
}

void findMissingBaseMaps(Inspection& inspection)
{
    const Character& character = inspection.character();
    for (const TextureSet& set : character.sets) {
        if (!set.isActive()) {
            continue;
        }
        reportUnreadable(inspection, set.name, setOptionTable(), set.options);
        for (const int material : set.meshMaterials) {
            reportUnreadable(inspection, character.mesh().materials[size_t(material)].name,
                             baseMapTable(), character.baseMaps[size_t(material)]);
        }
    }
    if (character.effect.projection != EffectProjection::Off) {
        reportUnreadable(inspection, Text::tr("the effect"), effectTable(), character.effect);
    }
}

} // namespace mw
