#include "core/review/checks/Inspection.h"

#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/base/Parallel.h"
#include "core/review/FileFacts.h"

namespace mw {
namespace {

struct UsedMap {
    QString owner;
    QString path;
};

/// Decoding is most of what a check costs, so the maps are read side by side. `read` remembers
/// what it found, and throws Error.
void reportUnreadable(Inspection& inspection, std::vector<UsedMap> maps,
                      const std::function<void(const QString&)>& read)
{
    std::erase_if(maps, [](const UsedMap& map) { return !namesFile(map.path); });
    std::vector<std::optional<Error>> problems(maps.size());
    parallelFor(int(maps.size()), [&](int index) {
        try {
            read(maps[size_t(index)].path);
        } catch (const Error& error) {
            problems[size_t(index)] = error;
        }
    });
    for (size_t index = 0; index < maps.size(); ++index) {
        const auto& [owner, path] = maps[index];
        if (const std::optional<Error>& problem = problems[index]) {
            inspection.report(
                {.subject = owner + '/' + QFileInfo(path).fileName(),
                 .message = Text::tr("A map of %1 cannot be used. %2")
                                .arg(owner, problemText(*problem, inspection.path()))});
        }
    }
}

template <class Options>
void addMaps(std::vector<UsedMap>& maps, const QString& owner, const OptionTable<Options>& table,
             const Options& options)
{
    const QJsonObject json = table.toJson(options);
    std::set<QString> paths; // One file often packs several.
    for (const OptionInfo& info : table.infos()) {
        if (info.kind == OptionInfo::Kind::Path) {
            paths.insert(json[info.key].toString());
        }
    }
    for (const QString& path : paths) {
        maps.push_back({owner, path});
    }
}

} // namespace

void findMissingDetailMaps(Inspection& inspection)
{
    std::vector<UsedMap> maps;
    for (const Material& material : inspection.library().materials) {
        for (const QString& map : {material.normalMap, material.heightMap, material.colorMap}) {
            maps.push_back({material.name, map});
        }
    }
    // The library's other checks then find these facts ready.
    reportUnreadable(inspection, maps, inspectMap);
}

void findMissingBaseMaps(Inspection& inspection)
{
    const Character& character = inspection.character();
    std::vector<UsedMap> maps;
    for (const TextureSet& set : character.sets) {
        if (!set.isActive()) {
            continue;
        }
        addMaps(maps, set.name, setOptionTable(), set.options);
        for (const int material : set.meshMaterials) {
            addMaps(maps, character.mesh().materials[size_t(material)].name, baseMapTable(),
                    character.baseMaps[size_t(material)]);
        }
    }
    if (character.effect.projection != EffectProjection::Off) {
        addMaps(maps, Text::tr("the effect"), effectTable(), character.effect);
    }
    reportUnreadable(inspection, maps, [](const QString& map) {
        static FileFacts<int> widths;
        widths.get(map, [&] { return readPicture(map).width(); });
    });
}

} // namespace mw
