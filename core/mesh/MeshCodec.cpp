#include "core/mesh/MeshCodec.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Options.h"

#include <bit>
#include <cstring>
#include <set>

// The bytes are a 32-bit length, a JSON header of that length, and then the arrays and the embedded
// images just as they lie in memory.
static_assert(std::endian::native == std::endian::little);

namespace mw {
namespace {

constexpr int formatVersion = 1;
constexpr int maxUvSets = 8;

template <class AnyMesh, class Visit>
void forEachArray(AnyMesh& mesh, size_t vertices, size_t triangles, bool hasTangents,
                  bool hasColors, const Visit& visit)
{
    visit(mesh.positions, vertices);
    visit(mesh.normals, vertices);
    visit(mesh.tangents, hasTangents ? vertices : 0);
    for (auto& uvs : mesh.uvSets) {
        visit(uvs, vertices);
    }
    visit(mesh.colors, hasColors ? vertices : 0);
    visit(mesh.triangles, triangles);
    visit(mesh.polygonOf, triangles);
    visit(mesh.materialOf, triangles);
    visit(mesh.partOf, triangles);
}

Error damaged(const QString& owner)
{
    return {owner, Text::tr("The mesh inside it is damaged."),
            Text::tr("Restore the file from a backup or from version control.")};
}

template <class Vector>
bool allWithin(const std::vector<Vector>& vectors, float limit)
{
    return std::ranges::all_of(vectors, [&](const Vector& vector) {
        return glm::all(glm::lessThanEqual(glm::abs(vector), Vector(limit)));
    });
}

bool keepsItsPromises(const Mesh& mesh)
{
    std::set<QString> names;
    for (const MeshMaterial& material : mesh.materials) {
        names.insert(material.name.toCaseFolded());
    }
    if (names.size() != mesh.materials.size() || !allWithin(mesh.positions, maxCoordinate) ||
        !allWithin(mesh.normals, 2) || !allWithin(mesh.tangents, 2) ||
        !std::ranges::all_of(mesh.uvSets, [](const auto& uvs) { return allWithin(uvs, maxUv); })) {
        return false;
    }
    constexpr glm::uvec2 nobody(~0U);
    std::vector<glm::uvec2> owners(mesh.positions.size(), nobody);
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const glm::uvec2 owner(mesh.materialOf[triangle], mesh.partOf[triangle]);
        if (owner.x >= mesh.materials.size() || owner.y >= mesh.partNames.size() ||
            mesh.polygonOf[triangle] >= mesh.triangles.size()) {
            return false;
        }
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = mesh.triangles[triangle][corner];
            if (vertex >= owners.size() || (owners[vertex] != nobody && owners[vertex] != owner)) {
                return false;
            }
            owners[vertex] = owner;
        }
    }
    return true;
}

} // namespace

QByteArray encodeMesh(const Mesh& mesh, const QString& owner)
{
    QJsonArray materials;
    for (const MeshMaterial& material : mesh.materials) {
        materials.push_back(
            QJsonObject{{"name", material.name},
                        {"base_maps", baseMapTable().toJson(material.baseMaps, owner)}});
    }
    QJsonArray parts;
    std::ranges::copy(mesh.partNames, std::back_inserter(parts));
    QJsonArray images;
    for (const auto& [name, image] : mesh.embeddedImages) {
        images.push_back(QJsonObject{{"name", name}, {"bytes", image.size()}});
    }
    const QByteArray header = jsonBytes(QJsonObject{{"format", "maskwright-mesh"},
                                                    {"version", formatVersion},
                                                    {"vertices", qint64(mesh.positions.size())},
                                                    {"triangles", qint64(mesh.triangles.size())},
                                                    {"uv_sets", qint64(mesh.uvSets.size())},
                                                    {"tangents", !mesh.tangents.empty()},
                                                    {"colors", !mesh.colors.empty()},
                                                    {"materials", materials},
                                                    {"parts", parts},
                                                    {"images", images}});
    const auto headerSize = std::uint32_t(header.size());

    QByteArrayList pieces;
    const auto add = [&](const void* data, size_t size) {
        pieces.push_back(QByteArray::fromRawData(static_cast<const char*>(data), qsizetype(size)));
    };
    add(&headerSize, sizeof headerSize);
    pieces.push_back(header);
    forEachArray(mesh, 0, 0, false, false, [&](const auto& items, size_t) {
        add(items.data(), items.size() * sizeof items[0]);
    });
    for (const auto& [name, image] : mesh.embeddedImages) {
        pieces.push_back(image);
    }
    return pieces.join();
}

Mesh decodeMesh(const QByteArray& bytes, const QString& owner)
{
    QByteArrayView rest(bytes);
    const auto take = [&](size_t size) {
        if (size > size_t(rest.size())) {
            throw damaged(owner);
        }
        const QByteArrayView taken = rest.first(qsizetype(size));
        rest = rest.sliced(qsizetype(size));
        return taken;
    };
    std::uint32_t headerSize = 0;
    std::memcpy(&headerSize, take(sizeof headerSize).data(), sizeof headerSize);
    const JsonReader header = JsonReader::fromBytes(take(headerSize).toByteArray(), owner);
    header.version("maskwright-mesh", formatVersion);

    Mesh mesh;
    for (const JsonReader& json : header["materials"].items(limits::textureSets)) {
        MeshMaterial& material = mesh.materials.emplace_back();
        material.name = json["name"].text();
        baseMapTable().apply(material.baseMaps, json["base_maps"]);
    }
    for (const JsonReader& json : header["parts"].items()) {
        mesh.partNames.push_back(json.text());
    }
    mesh.uvSets.resize(size_t(header["uv_sets"].integer(1, maxUvSets)));
    forEachArray(mesh, size_t(header["vertices"].integer(3, limits::triangles * 3)),
                 size_t(header["triangles"].integer(1, limits::triangles)),
                 header["tangents"].flag(), header["colors"].flag(),
                 [&](auto& items, size_t count) {
                     const QByteArrayView data = take(count * sizeof items[0]);
                     items.resize(count);
                     std::ranges::copy(data, reinterpret_cast<char*>(items.data()));
                 });
    for (const JsonReader& json : header["images"].items()) {
        const int size = json["bytes"].integer(0, std::numeric_limits<int>::max());
        mesh.embeddedImages[json["name"].text()] = take(size_t(size)).toByteArray();
    }
    if (!rest.empty() || !keepsItsPromises(mesh)) {
        throw damaged(owner);
    }
    return mesh;
}

} // namespace mw
