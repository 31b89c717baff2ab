#include "core/base/Files.h"
#include "core/base/Options.h"
#include "core/base/Zip.h"
#include "core/document/CharacterFile.h"
#include "core/document/CharacterFormat.h"
#include "core/document/PaintCodec.h"
#include "core/mesh/MeshCodec.h"

#include <deque>
#include <mutex>

namespace mw {
namespace {

template <class Ids>
QJsonArray idsToJson(const Ids& ids)
{
    QJsonArray json;
    for (const MaterialId& id : ids) {
        json.append(id.isNull() ? QJsonValue() : toJson(id));
    }
    return json;
}

/// A mesh outlasts many saves and recovery points, so the last few are kept compressed.
QByteArray meshBytes(const std::shared_ptr<const Mesh>& mesh, const QString& path)
{
    struct Kept {
        std::weak_ptr<const Mesh> mesh;
        QString path;
        QByteArray bytes;
    };
    static std::mutex mutex;
    static std::deque<Kept> recent;
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(recent, [](const Kept& kept) { return kept.mesh.expired(); });
        for (const Kept& kept : recent) {
            if (kept.mesh.lock() == mesh && kept.path == path) {
                return kept.bytes;
            }
        }
    }
    QByteArray bytes = compressed(encodeMesh(*mesh, path));
    const std::scoped_lock lock(mutex);
    recent.push_front({mesh, path, bytes});
    recent.resize(std::min<size_t>(recent.size(), 4));
    return bytes;
}

QJsonObject meshToJson(const Character& character, const QString& path)
{
    QJsonObject json{{"path", storedPath(character.meshPath, path)},
                     {"hash", QString::fromLatin1(character.meshHash)},
                     {"uv_channel", character.surface->uvChannel()}};
    if (character.placement.metresPerUnit) {
        json["metres_per_unit"] = toJson(*character.placement.metresPerUnit);
    }
    if (character.placement.up) {
        json["up"] = *character.placement.up == UpAxis::Y ? "y" : "z";
    }
    return json;
}

class Writer {
public:
    Writer(const Snapshot& snapshot, const QString& path) : m_snapshot(snapshot), m_path(path) {}

    QByteArray write()
    {
        const Character& character = m_snapshot.character;
        m_entries = {{characterFormat::manifest},
                     {characterFormat::mesh, meshBytes(character.surface->sharedMesh(), m_path)}};
        QJsonArray sets;
        for (const TextureSet& set : character.sets) {
            sets.append(writeSet(set, int(sets.size())));
        }
        QJsonArray baseMaps;
        for (const BaseMaps& maps : character.baseMaps) {
            baseMaps.append(baseMapTable().toJson(maps, m_path));
        }
        QJsonObject names;
        for (const MaterialId& material : m_used) {
            if (!material.isNull()) {
                names[toJson(material).toString()] = m_snapshot.materialName(material);
            }
        }
        m_entries.front().bytes =
            jsonBytes(QJsonObject{{"format", characterFormat::name},
                                  {"version", characterFormat::version},
                                  {"id", toJson(character.id)},
                                  {"library", storedPath(character.libraryPath, m_path)},
                                  {"mesh", meshToJson(character, m_path)},
                                  {"base_maps", baseMaps},
                                  {"sets", sets},
                                  {"effect", effectTable().toJson(character.effect, m_path)},
                                  {"effect_materials", idsToJson(character.effectMaterials)},
                                  {"locked_materials", idsToJson(character.lockedMaterials)},
                                  {"material_names", names},
                                  {"export", character.exportSettings}});
        return zip(m_entries);
    }

private:
    QJsonObject writeSet(const TextureSet& set, int index)
    {
        QJsonArray layers;
        for (const Layer& layer : set.layers) {
            const std::vector<MaterialId> materials = materialsIn(layer.paint);
            m_used.insert(materials.begin(), materials.end());
            if (!materials.empty()) {
                m_entries.push_back({characterFormat::tiles(index, int(layers.size())),
                                     encodePaint(layer.paint, materials)});
            }
            layers.append(QJsonObject{{"name", layer.name},
                                      {"opacity", toJson(layer.opacity)},
                                      {"visible", layer.visible},
                                      {"locked", layer.locked},
                                      {"materials", idsToJson(materials)}});
        }
        QJsonArray meshMaterials;
        std::ranges::copy(set.meshMaterials, std::back_inserter(meshMaterials));
        QJsonObject overrides;
        for (const auto& [material, options] : set.overrides) {
            overrides[toJson(material).toString()] = options;
        }
        m_used.insert(set.fallback);
        return {{"name", set.name},
                {"size", set.size()},
                {"mesh_materials", meshMaterials},
                {"ignored", set.ignored},
                {"options", setOptionTable().toJson(set.options, m_path)},
                {"fallback", set.fallback.isNull() ? QJsonValue() : toJson(set.fallback)},
                {"channels", idsToJson(set.channels)},
                {"overrides", overrides},
                {"layers", layers},
                {"active_layer", set.activeLayer}};
    }

    const Snapshot& m_snapshot;
    const QString& m_path;
    std::vector<ZipEntry> m_entries;
    std::set<MaterialId> m_used;
};

} // namespace

QByteArray encodeCharacter(const Snapshot& snapshot, const QString& path)
{
    return Writer(snapshot, path).write();
}

void saveCharacter(const Snapshot& snapshot, const QString& path)
{
    writeFile(path, encodeCharacter(snapshot, path));
}

} // namespace mw
