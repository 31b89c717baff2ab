#include "app/Commands.h"
#include "core/base/Error.h"
#include "core/base/Options.h"
#include "core/document/BakedMask.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryFile.h"
#include "core/library/LibraryInfo.h"
#include "core/mask/SurfaceShares.h"

namespace mw {
namespace {

QJsonObject setInfo(const Snapshot& snapshot, const TextureSet& set)
{
    const auto areas = areaByMaterial(compositeOf(set, *snapshot.library), *set.layout);
    double total = 0;
    for (const auto& entry : areas) {
        total += entry.second;
    }
    QJsonObject coverage;
    double unassigned = total > 0 ? 0 : 1;
    for (const auto& [material, area] : areas) {
        if (material.isNull()) {
            unassigned = area / total;
        } else {
            const QString name = snapshot.materialName(material);
            coverage[name] = coverage.value(name).toDouble() + area / total;
        }
    }
    QJsonArray layers;
    std::ranges::transform(set.layers, std::back_inserter(layers), &Layer::name);

    QJsonObject info = setOptionTable().toJson(set.options);
    info["name"] = set.name;
    info["size"] = set.size();
    info["ignored"] = !set.isActive();
    info["area"] = total;
    info["coverage"] = coverage;
    info["unassigned"] = unassigned;
    info["layers"] = layers;
    return info;
}

QJsonObject characterInfo(const Snapshot& snapshot)
{
    const Character& character = snapshot.character;
    QJsonArray sets;
    for (const TextureSet& set : character.sets) {
        sets.append(setInfo(snapshot, set));
    }
    QJsonArray parts;
    std::ranges::copy(character.mesh().partNames, std::back_inserter(parts));
    const Box& bounds = character.surface->bounds();
    return {{"triangles", qint64(character.mesh().triangles.size())},
            {"bounds", QJsonObject{{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}}},
            {"library", character.libraryPath},
            {"mesh", character.meshPath},
            {"parts", parts},
            {"sets", sets}};
}

void printLibrary(const QJsonObject& info)
{
    print(Text::tr("%1 slices").arg(info["slices"].toInt()));
    for (const QJsonValue material : info["materials"].toArray()) {
        print(Text::tr("%1  grey %2  %3")
                  .arg(material["slice"].toInt(), 3)
                  .arg(material["value"].toInt(), 3)
                  .arg(material["name"].toString()));
    }
}

void printCharacter(const QJsonObject& info)
{
    const auto printShare = [](double share, const QString& name) {
        print(QStringLiteral("  %1%  %2").arg(share * 100, 5, 'f', 1).arg(name));
    };
    print(Text::tr("%1 triangles").arg(info["triangles"].toInt()));
    for (const QJsonValue set : info["sets"].toArray()) {
        print(QStringLiteral("%1: %2, %3")
                  .arg(set["name"].toString(), QString::number(set["size"].toInt()),
                       set["mask"].toString()));
        const QJsonObject coverage = set["coverage"].toObject();
        for (const QString& name : coverage.keys()) {
            printShare(coverage[name].toDouble(), name);
        }
        printShare(set["unassigned"].toDouble(), Text::tr("unassigned"));
    }
}

} // namespace

void declareInfoCommand(Command& root)
{
    struct Arguments {
        QString path;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    Command command = root.subcommand("info", "Describe a character or a library");
    command.required("FILE", arguments->path, "A .mwchar or .mwlib file");
    command.flag("--json", arguments->json, "Print JSON");
    command.onRun([arguments] {
        const bool isLibrary = arguments->path.endsWith(".mwlib", Qt::CaseInsensitive);
        const QJsonObject info = isLibrary ? libraryInfo(loadLibrary(arguments->path))
                                           : characterInfo(loadSnapshot(arguments->path));
        if (arguments->json) {
            printJson(info);
        } else {
            (isLibrary ? printLibrary : printCharacter)(info);
        }
        return ExitStatus::Done;
    });
}

} // namespace mw
