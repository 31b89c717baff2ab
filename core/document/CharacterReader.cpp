#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Options.h"
#include "core/base/Zip.h"
#include "core/document/CharacterFile.h"
#include "core/document/CharacterFormat.h"
#include "core/document/PaintCodec.h"
#include "core/document/SetEdits.h"
#include "core/library/LibraryFile.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/MeshCodec.h"

#include <QFileInfo>

namespace mw {
namespace {

constexpr qint64 mostPaintBytes = 16LL << 30;
constexpr qint64 mostMeshBytes = 4LL << 30;
constexpr qint64 bestMeshCompression = 2000; ///< Far beyond any real mesh.
constexpr int mostIds = 65536;

MaterialId idOrNull(const JsonReader& json)
{
    return json.value().isNull() ? MaterialId() : json.id();
}

std::vector<MaterialId> readIds(const JsonReader& json)
{
    std::vector<MaterialId> ids;
    std::ranges::transform(json.items(mostIds), std::back_inserter(ids), idOrNull);
    return ids;
}

class Reader {
public:
    /// With `losses`, a damaged layer is named there and is no error.
    Reader(const QByteArray& bytes, const QString& path, QStringList* losses)
        : m_path(path), m_entries(unzip(bytes)), m_losses(losses)
    {
        if (bytes.startsWith("version https://git-lfs")) {
            throw Error(path, Text::tr("This is a Git LFS pointer, not the character itself."),
                        Text::tr("Run \"git lfs pull\"."));
        }
        if (!bytes.isEmpty() && !bytes.startsWith("PK") && m_entries.empty()) {
            throw Error(path, Text::tr("This is not a Maskwright character."),
                        Text::tr("Choose a .mwchar file."));
        }
    }

    Character read()
    {
        if (!m_entries.contains(characterFormat::manifest)) {
            failDamaged(Text::tr("its list of contents"));
        }
        const auto json = JsonReader::fromBytes(m_entries[characterFormat::manifest], m_path);
        json.version(characterFormat::name, characterFormat::version);
        refuseIfHuge();

        Character character{.id = json["id"].id(), .libraryPath = json["library"].path()};
        readMesh(json["mesh"], character);
        for (const JsonReader& maps : json["base_maps"].items(mostIds)) {
            baseMapTable().apply(character.baseMaps.emplace_back(), maps);
        }
        if (character.baseMaps.size() != character.mesh().materials.size()) {
            failDamaged(Text::tr("its list of base maps"));
        }
        for (const JsonReader& set : json["sets"].items(limits::textureSets)) {
            character.sets.push_back(readSet(set, character));
        }
        for (int material = 0; material < std::ssize(character.baseMaps); ++material) {
            if (character.setOfMaterial(material) < 0) {
                failDamaged(Text::tr("its list of texture sets"));
            }
        }
        effectTable().apply(character.effect, json["effect"]);
        for (const MaterialId& material : readIds(json["effect_materials"])) {
            character.effectMaterials.insert(material);
        }
        for (const MaterialId& material : readIds(json["locked_materials"])) {
            character.lockedMaterials.insert(material);
        }
        const JsonReader names = json["material_names"];
        for (const QString& key : names.keys()) {
            character.materialNames[QUuid::fromString(key)] = names[key].text();
        }
        character.exportSettings = json["export"].value().toObject();
        return character;
    }

private:
    [[noreturn]] void failDamaged(const QString& part) const
    {
        throw Error(m_path, Text::tr("The file is damaged: %1 cannot be read.").arg(part),
                    Text::tr("Restore it from version control or a backup, or open it in the "
                             "editor to salvage what is whole."));
    }

    void refuseIfHuge()
    {
        const QByteArray& mesh = m_entries[characterFormat::mesh];
        qint64 paint = 0;
        for (const auto& [name, bytes] : m_entries) {
            paint += name.endsWith(".tiles") ? decodedPaintSize(bytes) : 0;
        }
        if (paint > mostPaintBytes ||
            decompressedSize(mesh) > std::min(mostMeshBytes, mesh.size() * bestMeshCompression)) {
            throw Error(m_path, Text::tr("The file claims to hold more than a character can."),
                        Text::tr("Restore it from version control or a backup."));
        }
    }

    void readMesh(const JsonReader& json, Character& character)
    {
        const auto bytes = decompressed(m_entries[characterFormat::mesh]);
        if (!bytes) {
            failDamaged(Text::tr("its mesh"));
        }
        auto mesh = std::make_shared<const Mesh>(decodeMesh(*bytes, m_path));
        const int channel = json["uv_channel"].integer(0, int(mesh->uvSets.size()) - 1);
        character.surface = std::make_shared<const Surface>(std::move(mesh), channel);
        character.meshPath = json["path"].path();
        character.meshHash = json["hash"].text().toLatin1();
        if (json.has("metres_per_unit")) {
            character.placement.metresPerUnit = float(json["metres_per_unit"].number(0));
        }
        if (json.has("up")) {
            character.placement.up = UpAxis(json["up"].choice({"y", "z"}));
        }
    }

    TextureSet readSet(const JsonReader& json, const Character& character)
    {
        TextureSet set{.name = json["name"].text(), .ignored = json["ignored"].flag()};
        const Tiling tiling = checkedTiling(json["size"].integer(0, 1 << 30), m_path);
        for (const JsonReader& item : json["mesh_materials"].items(mostIds)) {
            set.meshMaterials.push_back(item.integer(0, int(character.baseMaps.size()) - 1));
            if (character.setOfMaterial(set.meshMaterials.back()) >= 0) {
                failDamaged(Text::tr("its list of texture sets"));
            }
        }
        setOptionTable().apply(set.options, json["options"]);
        set.fallback = idOrNull(json["fallback"]);
        set.channels = readIds(json["channels"]);
        const JsonReader overrides = json["overrides"];
        for (const QString& key : overrides.keys()) {
            MaterialOptions checked;
            materialOptionTable().apply(checked, overrides[key]);
            set.overrides[QUuid::fromString(key)] = overrides[key].value().toObject();
        }
        for (const JsonReader& item : json["layers"].items(limits::layers)) {
            const QString entry =
                characterFormat::tiles(int(character.sets.size()), int(set.layers.size()));
            const QString name = item["name"].text();
            set.layers.push_back({name,
                                  readPaint(entry, tiling, readIds(item["materials"]),
                                            Text::tr("layer \"%1\" of \"%2\"").arg(name, set.name)),
                                  float(item["opacity"].number(0, 1)), item["visible"].flag(),
                                  item["locked"].flag()});
        }
        set.activeLayer = json["active_layer"].integer(0, int(set.layers.size()) - 1);
        set.layout = std::make_shared<const UvLayout>(character.surface, set.meshMaterials, tiling);
        return set;
    }

    Paint readPaint(const QString& entry, Tiling tiling, const std::vector<MaterialId>& materials,
                    const QString& description)
    {
        if (materials.empty()) {
            return Paint(tiling);
        }
        const std::set<MaterialId> distinct(materials.begin(), materials.end());
        if (distinct.size() == materials.size() && !distinct.contains({})) {
            if (const auto paint = decodePaint(m_entries[entry], tiling, materials)) {
                return *paint;
            }
        }
        if (!m_losses) {
            failDamaged(description);
        }
        m_losses->push_back(description);
        return Paint(tiling);
    }

    QString m_path;
    std::map<QString, QByteArray> m_entries;
    QStringList* m_losses;
};

} // namespace

Character decodeCharacter(const QByteArray& bytes, const QString& path)
{
    return Reader(bytes, path, nullptr).read();
}

Character loadCharacter(const QString& path)
{
    return decodeCharacter(readFile(path), path);
}

Character salvageCharacter(const QString& path, QStringList& losses)
{
    return Reader(readFile(path), path, &losses).read();
}

Snapshot loadSnapshot(const QString& path)
{
    Character character = loadCharacter(path);
    if (!QFileInfo::exists(character.libraryPath)) {
        throw Error(path, Text::tr("Its library, %1, is missing.").arg(character.libraryPath),
                    Text::tr("Put the library back, or open the character in the editor and "
                             "relink it."));
    }
    auto library = std::make_shared<const Library>(loadLibrary(character.libraryPath));
    return {std::move(character), std::move(library)};
}

} // namespace mw
