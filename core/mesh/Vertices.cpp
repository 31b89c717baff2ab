#include "core/mesh/Vertices.h"

#include "core/mesh/Tangents.h"
#include "core/mesh/Weld.h"

#include <algorithm>
#include <span>

namespace mw {
namespace {

float angleAt(const Mesh& mesh, std::uint32_t corner)
{
    const std::uint32_t first = corner / 3 * 3;
    const glm::vec3 a = mesh.positions[first + (corner + 1) % 3] - mesh.positions[corner];
    const glm::vec3 b = mesh.positions[first + (corner + 2) % 3] - mesh.positions[corner];
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

glm::vec3 faceNormal(const Mesh& mesh, std::uint32_t corner)
{
    const glm::vec3* points = &mesh.positions[corner / 3 * 3];
    const glm::dvec3 normal = glm::cross(points[1] - points[0], points[2] - points[0]);
    return normal == glm::dvec3(0) ? normal : glm::normalize(normal);
}

/// `corners` all lie at one point.
void smoothAbout(Mesh& mesh, std::span<const std::uint32_t> corners, float creaseCosine)
{
    // Beyond this many faces at a point, as at a cone's tip, an even sample of them will do.
    constexpr size_t maxFaces = 64;
    std::array<glm::vec4, maxFaces> normalsAndAngles;
    const size_t count = std::min(corners.size(), maxFaces);
    for (size_t index = 0; index < count; ++index) {
        const std::uint32_t corner = corners[index * corners.size() / count];
        normalsAndAngles[index] = {faceNormal(mesh, corner), angleAt(mesh, corner)};
    }
    for (const std::uint32_t corner : corners) {
        if (mesh.normals[corner] != glm::vec3(0)) {
            continue;
        }
        const glm::vec3 own = faceNormal(mesh, corner);
        glm::vec3 sum(0);
        for (const glm::vec4 face : std::span(normalsAndAngles).first(count)) {
            if (own == glm::vec3(0) || glm::dot(own, glm::vec3(face)) >= creaseCosine) {
                sum += glm::vec3(face) * face.w;
            }
        }
        const glm::vec3 fallback = own == glm::vec3(0) ? glm::vec3(0, 1, 0) : own;
        mesh.normals[corner] = glm::length(sum) > 1e-6f ? glm::normalize(sum) : fallback;
    }
}

} // namespace

bool fillMissingNormals(Mesh& mesh, float creaseDegrees)
{
    if (std::ranges::find(mesh.normals, glm::vec3(0)) == mesh.normals.end()) {
        return false;
    }
    struct Point {
        glm::vec3 position;
        std::uint32_t part;
    };
    const std::vector<std::uint32_t> pointOf =
        firstWithSameKey(mesh.positions.size(), [&](size_t corner) {
            return Point{mesh.positions[corner] + 0.0f, mesh.partOf[corner / 3]};
        });
    // A chain from the first corner at each point through the others; 0 ends it.
    std::vector<std::uint32_t> next(pointOf.size());
    for (std::uint32_t corner = 0; corner < pointOf.size(); ++corner) {
        if (pointOf[corner] != corner) {
            next[corner] = std::exchange(next[pointOf[corner]], corner);
        }
    }
    const float creaseCosine = std::cos(glm::radians(creaseDegrees));
    std::vector<std::uint32_t> corners;
    for (std::uint32_t first = 0; first < pointOf.size(); ++first) {
        if (pointOf[first] == first) {
            corners = {first};
            while (next[corners.back()] != 0) {
                corners.push_back(next[corners.back()]);
            }
            smoothAbout(mesh, corners, creaseCosine);
        }
    }
    return true;
}

void shareVertices(Mesh& mesh)
{
    struct Basics {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
        std::uint32_t material;
        std::uint32_t part;
        std::uint32_t mirrored;
    };
    const size_t count = mesh.positions.size();
    std::vector<std::uint32_t> same = firstWithSameKey(count, [&](size_t corner) {
        const glm::vec2* uvs = &mesh.uvSets[0][corner / 3 * 3];
        return Basics{mesh.positions[corner] + 0.0f, mesh.normals[corner] + 0.0f,
                      uvs[corner % 3] + 0.0f,        mesh.materialOf[corner / 3],
                      mesh.partOf[corner / 3],       uvWinding(uvs[0], uvs[1], uvs[2]) < 0};
    });
    const auto splitBy = [&]<class Value>(const std::vector<Value>& values) {
        struct Key {
            std::uint32_t soFar;
            Value value;
        };
        if (!values.empty()) {
            same = firstWithSameKey(count, [&](size_t at) { return Key{same[at], values[at]}; });
        }
    };
    splitBy(mesh.tangents);
    splitBy(mesh.colors);
    std::for_each(mesh.uvSets.begin() + 1, mesh.uvSets.end(), splitBy);

    std::vector<std::uint32_t> kept;
    for (std::uint32_t corner = 0; corner < count; ++corner) {
        std::uint32_t& vertex = mesh.triangles[corner / 3][int(corner % 3)];
        if (same[corner] == corner) {
            vertex = std::uint32_t(kept.size());
            kept.push_back(corner);
        } else {
            vertex = mesh.triangles[same[corner] / 3][int(same[corner] % 3)];
        }
    }
    const auto compact = [&](auto& values) {
        if (!values.empty()) {
            std::ranges::transform(kept, values.begin(), [&](size_t at) { return values[at]; });
            values.resize(kept.size());
            values.shrink_to_fit();
        }
    };
    compact(mesh.positions);
    compact(mesh.normals);
    compact(mesh.tangents);
    compact(mesh.colors);
    std::ranges::for_each(mesh.uvSets, compact);
}

} // namespace mw
