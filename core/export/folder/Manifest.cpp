#include "core/export/folder/Manifest.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/export/folder/FileNames.h"

#include <algorithm>
#include <set>

namespace mw {
namespace {

constexpr const char* formatName = "maskwright-export";
constexpr int formatVersion = 1;

QString checkedPath(const QString& path, const JsonReader& place)
{
    if (!staysInside(path)) {
        place.fail(Text::tr("names \"%1\", which is outside the folder.").arg(path.simplified()),
                   Text::tr("Restore the file from version control, or export to a new folder."));
    }
    return path;
}

Owner readOwner(const JsonReader& json)
{
    Owner owner{.id = json["id"].id(), .source = json["source"].path()};
    owner.content = json["content"].value().toObject();
    for (const JsonReader& file : json["files"].items()) {
        owner.files.push_back(checkedPath(file.text(), file));
    }
    return owner;
}

Owner readCharacter(const JsonReader& json)
{
    Owner owner = readOwner(json);
    owner.library = checkedPath(json["library"].text(), json);
    owner.settings.target = json["target"].text();
    exportOptionTable().apply(owner.settings, json["options"]);
    const JsonReader slices = json["slices"];
    for (const QString& material : slices.keys()) {
        owner.slices[QUuid(material)] = slices[material].integer(0, limits::slices - 1);
    }
    return owner;
}

QJsonObject ownerJson(const Owner& owner, const QString& manifest)
{
    return {{"id", toJson(owner.id)},
            {"source", storedPath(owner.source, manifest)},
            {"content", owner.content},
            {"files", QJsonArray::fromStringList(owner.files)}};
}

QJsonObject characterJson(const Owner& owner, const QString& manifest)
{
    QJsonObject slices;
    for (const auto& [material, slice] : owner.slices) {
        slices[toJson(material).toString()] = slice;
    }
    QJsonObject options = exportOptionTable().toJson(owner.settings);
    options.remove("on_save"); // It has no bearing on the files.

    QJsonObject json = ownerJson(owner, manifest);
    json["library"] = owner.library;
    json["target"] = owner.settings.target;
    json["options"] = options;
    json["slices"] = slices;
    return json;
}

bool wasDeleted(const QString& name, const Owner& character, const QDir& root)
{
    const QString folder = characterFolder(name);
    return std::ranges::none_of(character.files, [&](const QString& file) {
        return file.startsWith(folder + '/') && root.exists(file);
    });
}

} // namespace

bool Owner::isShiftedBy(const Library& changed) const
{
    return std::ranges::any_of(
        slices, [&](const auto& used) { return changed.sliceOf(used.first) != used.second; });
}

Manifest Manifest::load(const QString& root)
{
    Manifest manifest;
    const QString path = QDir(root).filePath(fileName);
    if (!QFileInfo::exists(path)) {
        return manifest;
    }
    const JsonReader json = JsonReader::fromFile(path);
    json.version(formatName, formatVersion);
    const JsonReader libraries = json["libraries"];
    for (const QString& name : libraries.keys()) {
        manifest.libraries[checkedPath(name, libraries)] = readOwner(libraries[name]);
    }
    const JsonReader characters = json["characters"];
    for (const QString& name : characters.keys()) {
        Owner character = readCharacter(characters[name]);
        if (!wasDeleted(checkedPath(name, characters), character, root)) {
            manifest.characters[name] = std::move(character);
        }
    }
    const JsonReader files = json["files"];
    for (const QString& name : files.keys()) {
        const JsonReader file = files[name];
        manifest.files[checkedPath(name, files)] = {file["recipe"].text().toLatin1(),
                                                    file["hash"].text().toLatin1()};
    }
    return manifest;
}

QByteArray Manifest::encode(const QString& root) const
{
    const QString path = QDir(root).filePath(fileName);
    QJsonObject libraryList;
    for (const auto& [name, owner] : libraries) {
        libraryList[name] = ownerJson(owner, path);
    }
    QJsonObject characterList;
    for (const auto& [name, owner] : characters) {
        characterList[name] = characterJson(owner, path);
    }
    QJsonObject fileList;
    for (const auto& [name, file] : files) {
        fileList[name] =
            QJsonObject{{"recipe", QString(file.recipe)}, {"hash", QString(file.hash)}};
    }
    return jsonBytes(QJsonObject{{"format", formatName},
                                 {"version", formatVersion},
                                 {"libraries", libraryList},
                                 {"characters", characterList},
                                 {"files", fileList}});
}

QStringList Manifest::orphans() const
{
    std::set<QString> needed;
    for (const Owners* owners : {&libraries, &characters}) {
        for (const auto& [name, owner] : *owners) {
            needed.insert(owner.files.begin(), owner.files.end());
        }
    }
    QStringList paths;
    for (const auto& [path, file] : files) {
        if (!needed.contains(path)) {
            paths.push_back(path);
        }
    }
    return paths;
}

QString findOwner(const Owners& owners, const QUuid& id, const QString& source)
{
    const QFileInfo now(source);
    QString moved;
    QString renamed;
    for (const auto& [name, owner] : owners) {
        if (owner.id != id) {
            continue;
        }
        const QFileInfo then(owner.source);
        if (owner.source == source || (then.exists() && then == now)) {
            return name;
        }
        if (!then.exists() && then.fileName() == now.fileName()) {
            moved = name;
        } else if (!then.exists() && then.path() == now.path()) {
            renamed = name;
        }
    }
    return moved.isEmpty() ? renamed : moved;
}

QString claimOwner(Owners& owners, const QUuid& id, const QString& source, const QString& name)
{
    QString claimed = findOwner(owners, id, source);
    if (claimed.isEmpty()) {
        UniqueNames names;
        for (const auto& [taken, owner] : owners) {
            names.take(taken);
        }
        claimed = names.take(name);
    }
    owners[claimed].id = id;
    owners[claimed].source = source;
    return claimed;
}

QString characterFolder(const QString& owner)
{
    return "Characters/" + owner;
}

QString libraryFolder(const QString& owner)
{
    return "Libraries/" + owner;
}

} // namespace mw
