#include "core/mesh/reader/Geometry.h"

#include "core/base/Limits.h"
#include "core/mesh/MeshCodec.h"
#include "core/mesh/Tangents.h"
#include "core/mesh/reader/Budget.h"
#include "core/mesh/reader/Pose.h"
#include "core/mesh/reader/Triangulate.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <glm/gtc/matrix_inverse.hpp>

namespace mw {
namespace {

/// False for NaN too.
template <class Vector>
bool isWithin(Vector vector, float limit)
{
    return glm::all(glm::lessThanEqual(glm::abs(vector), Vector(limit)));
}

glm::vec3 directionOrZero(glm::vec3 vector)
{
    const float length = glm::length(vector);
    return length > 1e-18f && length < 1e18f ? vector / length : glm::vec3(0);
}

/// A scene mesh's vertices where its node and skin put them.
struct PosedVertices {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::vector<bool> mirrored;

    PosedVertices(const aiMesh& mesh, const std::vector<glm::mat4>& transforms)
        : positions(mesh.mNumVertices),
          normals(mesh.mNumVertices, glm::vec3(0)),
          tangents(mesh.mNumVertices, glm::vec4(0)),
          mirrored(mesh.mNumVertices)
    {
        for (size_t vertex = 0; vertex < positions.size(); ++vertex) {
            const glm::mat4& transform = transforms[transforms.size() == 1 ? 0 : vertex];
            const glm::mat3 linear(transform);
            positions[vertex] = transform * glm::vec4(toGlm(mesh.mVertices[vertex]), 1);
            mirrored[vertex] = glm::determinant(linear) < 0;
            if (!mesh.HasNormals()) {
                continue;
            }
            const glm::vec3 normal =
                directionOrZero(glm::inverseTranspose(linear) * toGlm(mesh.mNormals[vertex]));
            normals[vertex] = normal;
            if (mesh.HasTangentsAndBitangents() && normal != glm::vec3(0)) {
                const glm::vec3 tangent = directionOrZero(linear * toGlm(mesh.mTangents[vertex]));
                const glm::vec3 bitangent = linear * toGlm(mesh.mBitangents[vertex]);
                const glm::vec3 across = glm::cross(normal, tangent);
                if (glm::length(across) > 0.1f) {
                    tangents[vertex] = {tangent, glm::dot(across, bitangent) < 0 ? -1 : 1};
                }
            }
        }
    }
};

/// Whether the triangles enclose a clearly negative volume.
bool isInsideOut(const Mesh& mesh)
{
    glm::dvec3 centre(0);
    for (const glm::vec3 position : mesh.positions) {
        centre += glm::dvec3(position) / double(mesh.positions.size());
    }
    double volume = 0;
    double swept = 0;
    for (const glm::uvec3 at : mesh.triangles) {
        const auto corner = [&](int index) {
            return glm::dvec3(mesh.positions[at[index]]) - centre;
        };
        const double cone = glm::dot(corner(0), glm::cross(corner(1), corner(2)));
        volume += cone;
        swept += std::abs(cone);
    }
    return volume < -0.05 * swept;
}

/// Reverses each triangle, and the normals that went with it. No two triangles share a vertex yet.
void turnRightSideOut(Mesh& mesh)
{
    for (const glm::uvec3 at : mesh.triangles) {
        const auto reverse = [&](auto& values) {
            if (!values.empty()) {
                std::swap(values[at.y], values[at.z]);
            }
        };
        reverse(mesh.positions);
        reverse(mesh.normals);
        reverse(mesh.colors);
        std::ranges::for_each(mesh.uvSets, reverse);
        const glm::vec3 front = glm::cross(mesh.positions[at.y] - mesh.positions[at.x],
                                           mesh.positions[at.z] - mesh.positions[at.x]);
        if (glm::dot(front, mesh.normals[at.x] + mesh.normals[at.y] + mesh.normals[at.z]) < 0) {
            for (const unsigned vertex : {at.x, at.y, at.z}) {
                mesh.normals[vertex] *= -1;
            }
        }
    }
    mesh.tangents.clear();
}

class TriangleReader {
public:
    explicit TriangleReader(const SceneFile& file) : m_file(file), m_pose(file) {}

    Mesh read(QStringList& notes)
    {
        reserve();
        for (const Pose::Node& node : m_pose.nodes()) {
            const size_t before = m_mesh.triangles.size();
            for (const aiMesh* source : meshesOf(node)) {
                add(*source, node);
            }
            if (m_mesh.triangles.size() > before) {
                m_mesh.partNames.push_back(nameOf(node));
            }
        }
        if (m_mesh.triangles.empty()) {
            throw Error(m_file.path(), Text::tr("The file holds no faces."),
                        Text::tr("Export it again with the character's mesh selected."));
        }
        checkUvs(notes);
        // Some converters mirror the whole scene, and have already reversed its faces to match.
        if (m_mirroredTriangles == m_mesh.triangles.size() && isInsideOut(m_mesh)) {
            turnRightSideOut(m_mesh);
            notes.push_back(Text::tr("The file mirrors the mesh inside out; it was put right."));
        }
        const auto note = [&](qint64 count, const QString& text) {
            if (count > 0) {
                notes.push_back(text.arg(count));
            }
        };
        note(m_lostFaces, Text::tr("Faces left out for an invalid position: %1."));
        note(m_badUvs, Text::tr("Triangles with invalid UVs, which cannot be painted: %1."));
        const auto noteParts = [&](QStringList parts, const QString& text) {
            parts.removeDuplicates();
            if (!parts.isEmpty()) {
                notes.push_back(text.arg(parts.mid(0, 8).join(", ")));
            }
        };
        noteParts(m_unmappedParts,
                  Text::tr("These parts have no UVs, so they cannot be painted: %1."));
        noteParts(m_strayParts, Text::tr("The file's skin makes these parts dwarf the skeleton, so "
                                         "they are shown shrunk onto their bones: %1."));
        return std::move(m_mesh);
    }

private:
    std::vector<const aiMesh*> meshesOf(const Pose::Node& node) const
    {
        std::vector<const aiMesh*> meshes;
        for (const unsigned index : std::span(node.source->mMeshes, node.source->mNumMeshes)) {
            if (index >= m_file.scene().mNumMeshes) {
                throw damagedMesh(m_file.path(), Text::tr("an object has no mesh"));
            }
            const aiMesh* mesh = m_file.scene().mMeshes[index];
            if (mesh->HasPositions() && mesh->HasFaces()) {
                meshes.push_back(mesh);
            }
        }
        return meshes;
    }

    QString nameOf(const Pose::Node& node) const
    {
        static const QRegularExpression madeUp(
            R"(^(|defaultobject|<.*|Object_\d+|(nodes|meshes)[[_]\d+.*)$)");
        for (const aiString& name : {node.source->mName, meshesOf(node).front()->mName}) {
            if (const QString text = toQt(name).trimmed(); !madeUp.match(text).hasMatch()) {
                return text;
            }
        }
        return QFileInfo(m_file.path()).completeBaseName();
    }

    /// Counts first, since instances can make a small file into a huge mesh.
    void reserve()
    {
        std::int64_t triangles = 0;
        unsigned uvSets = 1;
        for (const Pose::Node& node : m_pose.nodes()) {
            for (const aiMesh* mesh : meshesOf(node)) {
                for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
                    triangles += std::max(face.mNumIndices, 2U) - 2;
                }
                if (triangles > limits::triangles) {
                    throw tooManyTriangles(m_file.path());
                }
                uvSets = std::max(uvSets, mesh->GetNumUVChannels());
                m_hasColors = m_hasColors || mesh->HasVertexColors(0);
                m_hasTangents = m_hasTangents || mesh->HasTangentsAndBitangents();
            }
        }
        extendBudget(triangles * 8);
        m_mesh.uvSets.resize(uvSets);
        m_mesh.positions.reserve(size_t(triangles) * 3);
        m_mesh.normals.reserve(size_t(triangles) * 3);
    }

    void add(const aiMesh& source, const Pose::Node& node)
    {
        const PosedVertices posed(source, m_pose.transformsOf(source, node));
        std::vector<glm::vec3> outline;
        std::vector<glm::uvec3> pieces;
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            outline.clear();
            for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
                if (vertex >= source.mNumVertices) {
                    throw damagedMesh(m_file.path(), Text::tr("a face names a missing vertex"));
                }
                outline.push_back(posed.positions[vertex]);
            }
            if (!std::ranges::all_of(outline,
                                     [](auto at) { return isWithin(at, maxCoordinate); })) {
                ++m_lostFaces;
            } else if (outline.size() >= 3) {
                triangulate(outline, pieces);
                const std::uint32_t polygon = m_polygons++;
                for (const glm::uvec3 piece : pieces) {
                    addTriangle(
                        source, posed,
                        {face.mIndices[piece.x], face.mIndices[piece.y], face.mIndices[piece.z]});
                    m_mesh.polygonOf.push_back(polygon);
                }
            }
        }
        if (m_pose.isStray(source)) {
            m_strayParts.push_back(nameOf(node));
        }
        if (!source.HasTextureCoords(0) && !pieces.empty()) {
            m_unmappedParts.push_back(nameOf(node));
        }
    }

    void addTriangle(const aiMesh& source, const PosedVertices& posed, std::array<unsigned, 3> at)
    {
        if (posed.mirrored[at[0]]) {
            std::swap(at[1], at[2]);
            ++m_mirroredTriangles;
        }
        m_mesh.triangles.push_back(glm::uvec3(0, 1, 2) + unsigned(m_mesh.positions.size()));
        m_mesh.materialOf.push_back(source.mMaterialIndex);
        m_mesh.partOf.push_back(std::uint32_t(m_mesh.partNames.size()));
        for (const unsigned vertex : at) {
            m_mesh.positions.push_back(posed.positions[vertex]);
            m_mesh.normals.push_back(posed.normals[vertex]);
            if (m_hasTangents) {
                m_mesh.tangents.push_back(posed.tangents[vertex]);
            }
            if (m_hasColors) {
                const aiColor4D color =
                    source.mColors[0] ? source.mColors[0][vertex] : aiColor4D(1);
                const glm::vec4 value(color.r, color.g, color.b, color.a);
                m_mesh.colors.emplace_back(isWithin(value, 1e9f)
                                               ? glm::round(glm::clamp(value, 0.0f, 1.0f) * 255.0f)
                                               : glm::vec4(0));
            }
        }
        bool isValid = true;
        for (unsigned set = 0; set < m_mesh.uvSets.size(); ++set) {
            std::array<glm::vec2, 3> uvs{};
            if (source.HasTextureCoords(set)) {
                std::ranges::transform(at, uvs.begin(), [&](unsigned vertex) {
                    return glm::vec2(toGlm(source.mTextureCoords[set][vertex]));
                });
            }
            if (!std::ranges::all_of(uvs, [](glm::vec2 uv) { return isWithin(uv, maxUv); })) {
                uvs = {};
                isValid = false;
            }
            m_mesh.uvSets[set].insert(m_mesh.uvSets[set].end(), uvs.begin(), uvs.end());
        }
        m_badUvs += !isValid;
    }

    void checkUvs(QStringList& notes) const
    {
        const auto usable = std::ranges::find_if(m_mesh.uvSets, [&](const auto& uvs) {
            return std::ranges::any_of(m_mesh.triangles, [&](glm::uvec3 at) {
                return uvWinding(uvs[at.x], uvs[at.y], uvs[at.z]) != 0;
            });
        });
        if (usable == m_mesh.uvSets.end()) {
            throw Error(m_file.path(),
                        Text::tr("The mesh has no UVs, so there is nowhere to put a mask."),
                        Text::tr("Unwrap it, and export it again with its UVs."));
        }
        if (usable != m_mesh.uvSets.begin()) {
            notes.push_back(Text::tr("UV channel 0 is empty; channel %1 can be painted.")
                                .arg(usable - m_mesh.uvSets.begin()));
        }
    }

    const SceneFile& m_file;
    Pose m_pose;
    Mesh m_mesh;
    bool m_hasColors = false;
    bool m_hasTangents = false;
    std::uint32_t m_polygons = 0;
    size_t m_mirroredTriangles = 0;
    qint64 m_lostFaces = 0;
    qint64 m_badUvs = 0;
    QStringList m_unmappedParts;
    QStringList m_strayParts;
};

} // namespace

Mesh readTriangles(const SceneFile& file, QStringList& notes)
{
    return TriangleReader(file).read(notes);
}

} // namespace mw
