#include "core/mesh/BaseMapSearch.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/library/MapAnalysis.h"

#include <QRegularExpression>

namespace mw {
namespace {

enum class Role { Color, Normal, Roughness, Metallic, Occlusion, Emissive, Packed };

struct BaseMapName {
    QString subject;
    Role role = Role::Color;
};

/// Without an engine's prefix, a duplicate's number, punctuation or letter case.
QString subjectOf(const QString& name)
{
    static const QRegularExpression noise(R"(^(t|tex|m|mi|mat|sk|skm|sm)_|\.\d{3}$|[\W_])",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return name.toLower().remove(noise);
}

std::optional<BaseMapName> parseBaseMapName(const QString& path)
{
    // One group for each Role, in order.
    static const QRegularExpression ending(
        "[-_. ](?:(base_? ?colou?r|colou?r|albedo|diffuse|diff|col|bc|d)|(normals?|norm|nrm|nor|n)|"
        "(roughness|rough)|(metallic|metalness|metal)|((?:ambient_?|mixed_)?(?:occlusion|ao))|"
        "(emissive|emission)|(orm|arm|occlusionrough(?:ness)?metal(?:lic)?))"
        "(?:[-_. ]?(?:map|opengl|directx|gl|dx|\\d+k))*$",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = QFileInfo(path).completeBaseName();
    const QRegularExpressionMatch match = ending.match(name);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return BaseMapName{subjectOf(name.left(match.capturedStart())),
                       Role(match.lastCapturedIndex() - 1)};
}

/// Leaves alone each map that is set already.
void fillIn(BaseMaps& maps, Role role, const QString& path)
{
    const auto takes = [&](Role wanted, QString& map, bool packs = false) {
        const bool fits = map.isEmpty() && (role == wanted || (packs && role == Role::Packed));
        map = fits ? path : map;
        return fits;
    };
    const bool packed = role == Role::Packed;
    if (takes(Role::Color, maps.colorMap)) {
        maps.color = glm::vec3(1);
    }
    if (takes(Role::Normal, maps.normalMap)) {
        maps.green = greenFromName(path).value_or(Green::Up);
    }
    if (takes(Role::Roughness, maps.roughnessMap, true)) {
        maps.roughness = 1;
        maps.roughnessChannel = packed ? Channel::Green : Channel::Red;
    }
    if (takes(Role::Metallic, maps.metallicMap, true)) {
        maps.metallic = 1;
        maps.metallicChannel = packed ? Channel::Blue : Channel::Red;
    }
    if (takes(Role::Occlusion, maps.occlusionMap, true)) {
        maps.occlusionChannel = Channel::Red;
    }
    if (takes(Role::Emissive, maps.emissiveMap)) {
        maps.emissive = glm::vec3(1);
    }
}

/// A factor that was meant to multiply a lost map would, alone, make a white, glowing mirror.
void forget(BaseMaps& maps, QString BaseMaps::* map)
{
    const BaseMaps usual;
    maps.*map = {};
    if (map == &BaseMaps::colorMap) {
        maps.color *= usual.color;
        maps.alphaCutoff = 0;
    }
    maps.roughness = map == &BaseMaps::roughnessMap ? usual.roughness : maps.roughness;
    maps.metallic = map == &BaseMaps::metallicMap ? usual.metallic : maps.metallic;
    maps.emissive = map == &BaseMaps::emissiveMap ? usual.emissive : maps.emissive;
}

/// Formats before glTF give normal maps and grey bump maps the same slot.
bool isBumpMap(const Mesh& mesh, const QString& map)
{
    if (const auto name = parseBaseMapName(map);
        map.isEmpty() || (name && name->role == Role::Normal)) {
        return false;
    }
    try {
        return !looksLikeNormalMap(
            namesFile(map) ? readPicture(map) : decodePicture(mesh.embeddedImages.at(map), map));
    } catch (const Error&) {
        return false; // It stays, and whoever draws it will say what is wrong with it.
    }
}

QString fileNames(QStringList paths)
{
    constexpr int most = 6;
    paths.removeDuplicates();
    QStringList names;
    for (const QString& path : paths.mid(0, most)) {
        names.push_back(QFileInfo(path).fileName());
    }
    const QString list = names.join(", ");
    return paths.size() > most ? Text::tr("%2 and %1 more").arg(paths.size() - most).arg(list)
                               : list;
}

} // namespace

NearbyImages::NearbyImages(const QString& folder)
{
    constexpr int mostFolders = 64;
    const QDir home(folder);
    QStringList folders{folder};
    for (const QString& name :
         home.entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, mostFolders)) {
        folders.push_back(home.filePath(name));
    }
    const QDir parent(home.filePath(".."));
    for (const QString& name : parent.entryList({"tex*", "maps", "sourceimages"}, QDir::Dirs)) {
        folders.push_back(parent.filePath(name));
    }
    for (const QDir place : folders) {
        for (const QString& name : place.entryList(QDir::Files, QDir::Name)) {
            if (isImageFile(name)) {
                m_paths.push_back(absolutePath(place.filePath(name)));
            }
        }
    }
}

QString NearbyImages::find(const QString& lostPath) const
{
    const QFileInfo lost(lostPath);
    for (const auto part : {&QFileInfo::fileName, &QFileInfo::completeBaseName}) {
        for (const QString& path : m_paths) {
            if ((QFileInfo(path).*part)().compare((lost.*part)(), Qt::CaseInsensitive) == 0) {
                return path;
            }
        }
    }
    return {};
}

bool assignByName(BaseMaps& maps, const QString& path)
{
    const std::optional<BaseMapName> name = parseBaseMapName(path);
    if (!name) {
        return false;
    }
    if (name->role == Role::Packed) {
        maps.roughnessMap = maps.metallicMap = maps.occlusionMap = {};
    } else {
        maps.*baseMapPaths[size_t(name->role)] = {};
    }
    fillIn(maps, name->role, path);
    return true;
}

void suitFactorsToMaps(const BaseMaps& before, BaseMaps& maps)
{
    for (size_t role = 0; role < baseMapPaths.size(); ++role) {
        const auto map = baseMapPaths[role];
        const QString path = maps.*map;
        if (path.isEmpty() && path != before.*map) {
            forget(maps, map);
        } else if (path != before.*map && ((before.*map).isEmpty() || Role(role) == Role::Normal)) {
            const std::optional<BaseMapName> name = parseBaseMapName(path);
            const bool isPacked = name && name->role == Role::Packed &&
                                  Role(role) >= Role::Roughness && Role(role) <= Role::Occlusion;
            maps.*map = {};
            fillIn(maps, isPacked ? Role::Packed : Role(role), path);
        }
    }
}

QStringList locateBaseMaps(Mesh& mesh, const QString& meshPath)
{
    const QFileInfo file(meshPath);
    const NearbyImages nearby(file.absolutePath());
    const QString meshSubject = subjectOf(file.completeBaseName());
    const bool isGltf = file.suffix().startsWith("gl", Qt::CaseInsensitive);
    std::multimap<QString, std::pair<Role, QString>> named;
    for (const QString& path : nearby.paths()) {
        if (const std::optional<BaseMapName> name = parseBaseMapName(path)) {
            named.emplace(name->subject, std::pair(name->role, path));
        }
    }

    QStringList lost;
    QStringList guessed;
    for (auto& [name, maps] : mesh.materials) {
        for (const auto map : baseMapPaths) {
            if (namesFile(maps.*map) && !QFileInfo(maps.*map).isFile()) {
                const QString spelled = std::exchange(maps.*map, nearby.find(maps.*map));
                if ((maps.*map).isEmpty()) {
                    lost.push_back(spelled);
                    forget(maps, map);
                }
            }
        }
        if (!isGltf) { // glTF's normal maps are green up by definition.
            maps.normalMap = isBumpMap(mesh, maps.normalMap) ? QString() : maps.normalMap;
            maps.green = greenFromName(maps.normalMap).value_or(Green::Up);
        }

        QStringList subjects{meshSubject + subjectOf(name), subjectOf(name)};
        if (mesh.materials.size() == 1) {
            subjects.push_back(meshSubject);
        }
        for (const QString& subject : subjects) {
            for (auto [found, end] = named.equal_range(subject); found != end; ++found) {
                const BaseMaps before = maps;
                fillIn(maps, found->second.first, found->second.second);
                if (maps != before) {
                    guessed.push_back(found->second.second);
                }
            }
        }
    }

    QStringList notes;
    if (!lost.empty()) {
        notes.push_back(
            Text::tr("These textures were not found, and are left out: %1.").arg(fileNames(lost)));
    }
    if (!guessed.empty()) {
        notes.push_back(
            Text::tr("Base maps were found by their names: %1.").arg(fileNames(guessed)));
    }
    return notes;
}

} // namespace mw
