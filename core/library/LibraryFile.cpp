#include "core/library/LibraryFile.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Options.h"
#include "core/library/LibraryEdits.h"
#include "core/library/Swatches.h"

namespace mw {
namespace {

const QString formatName = "Maskwright library";
constexpr int formatVersion = 1;

const QStringList greenNames = {"up", "down"};
const std::pair<QString, QString Material::*> mapKeys[] = {{"normal", &Material::normalMap},
                                                           {"height", &Material::heightMap},
                                                           {"color", &Material::colorMap}};

/// An absolute path from another machine is looked for beside the library, by its longest tail.
QString mapPath(const JsonReader& json)
{
    const QString stored = json.value().isNull() ? QString() : json.text().replace('\\', '/');
    QString path = resolvedPath(stored, json.file());
    if ((stored.startsWith('/') || stored.mid(1, 2) == ":/") && !json.file().isEmpty()) {
        for (QStringList tail = stored.split('/', Qt::SkipEmptyParts);
             !tail.isEmpty() && !QFileInfo::exists(path); tail.pop_front()) {
            const QString beside = resolvedPath(tail.join('/'), json.file());
            path = QFileInfo::exists(beside) ? beside : path;
        }
    }
    return path;
}

Material readMaterial(const JsonReader& json, const Library& library)
{
    json.allowOnly(QStringList{"id", "name"} + materialKeys());
    Material material{json["id"].id(), checkedMaterialName(library, json["name"].text())};
    if (const Material* twin = library.find(material.id)) {
        json["id"].fail(Text::tr("is also the id of \"%1\".").arg(twin->name),
                        Text::tr("Give the newer material a UUID of its own."));
    }
    if (!json.has("swatch")) {
        material.swatch = nextSwatch(library);
    }
    applyMaterialKeys(material, json);
    return material;
}

/// Merging two versions of the file can leave a chain of aliases, or one from a living material.
void readAliases(const JsonReader& json, Library& library)
{
    std::map<MaterialId, MaterialId> stored;
    for (const QString& key : json.keys()) {
        const MaterialId merged = JsonReader(key, json.file(), "aliases." + key).id();
        if (!library.find(merged)) {
            stored[merged] = json[key].id();
        }
    }
    for (auto [merged, successor] : stored) {
        for (int steps = 0; stored.contains(successor); ++steps) {
            if (steps == limits::slices) {
                json.fail(Text::tr("lead in a circle."),
                          Text::tr("Restore them from version control."));
            }
            successor = stored.at(successor);
        }
        library.aliases[merged] = successor;
    }
}

Library readLibrary(const JsonReader& json)
{
    json.version(formatName, formatVersion);
    json.allowOnly(
        {"format", "version", "id", "slice_size", "reserved_slices", "materials", "aliases"});
    Library library{json["id"].id()};
    if (json.has("slice_size")) {
        setSliceSize(library, json["slice_size"].integer(smallestSliceSize, largestSliceSize));
    }
    if (json.has("reserved_slices")) {
        library.reservedSlices = json["reserved_slices"].integer(0, limits::slices);
    }
    for (const JsonReader& material : json["materials"].items(limits::slices)) {
        library.materials.push_back(readMaterial(material, library));
    }
    if (json.has("aliases")) {
        readAliases(json["aliases"], library);
    }
    return library;
}

QJsonObject materialJson(const Material& material, const QString& path)
{
    QJsonObject json = materialOptionTable().toJson(material.options);
    json["id"] = toJson(material.id);
    json["name"] = material.name;
    json["swatch"] = swatchName(material.swatch);
    json["green"] = greenNames[int(material.green)];
    for (const auto& [key, map] : mapKeys) {
        json[key] = pathToJson(material.*map, path);
    }
    return json;
}

} // namespace

QStringList materialKeys()
{
    return materialOptionTable().keys() +
           QStringList{"normal", "height", "color", "green", "swatch"};
}

void applyMaterialKeys(Material& material, const JsonReader& json)
{
    materialOptionTable().apply(material.options, json);
    for (const auto& [key, map] : mapKeys) {
        if (json.has(key)) {
            material.*map = mapPath(json[key]);
        }
    }
    if (json.has("green")) {
        material.green = Green(json["green"].choice(greenNames));
    }
    if (json.has("swatch")) {
        material.swatch = glm::round(readColor(json["swatch"]) * 255.0f);
    }
}

Library loadLibrary(const QString& path)
{
    return decodeLibrary(readFile(path, limits::jsonBytes), path);
}

Library decodeLibrary(const QByteArray& bytes, const QString& path)
{
    try {
        return readLibrary(JsonReader::fromBytes(bytes, path));
    } catch (const Error& error) {
        throw Error(path, error.cause(), error.remedy()); // The edits' own errors name no file.
    }
}

QByteArray encodeLibrary(const Library& library, const QString& path)
{
    QJsonArray materials;
    for (const Material& material : library.materials) {
        materials.push_back(materialJson(material, path));
    }
    QJsonObject aliases;
    for (const auto& [merged, successor] : library.aliases) {
        aliases[toJson(merged).toString()] = toJson(successor);
    }
    return jsonBytes(QJsonObject{{"format", formatName},
                                 {"version", formatVersion},
                                 {"id", toJson(library.id)},
                                 {"slice_size", library.sliceSize},
                                 {"reserved_slices", library.reservedSlices},
                                 {"materials", materials},
                                 {"aliases", aliases}});
}

void saveLibrary(const Library& library, const QString& path)
{
    writeFile(path, encodeLibrary(library, path));
}

} // namespace mw
