#include "core/mesh/Tangents.h"

#include "core/mesh/Weld.h"

#include <array>

namespace mw {
namespace {

/// The unit direction of `vector` within the plane; zero if it has none.
glm::vec3 alongPlane(glm::vec3 vector, glm::vec3 normal)
{
    const glm::vec3 projected = vector - normal * glm::dot(normal, vector);
    const float length = glm::length(projected);
    return length > 1e-20f && length < 1e20f ? projected / length : glm::vec3(0);
}

} // namespace

std::vector<glm::vec4> computeTangents(const Mesh& mesh, int uvChannel)
{
    const std::vector<glm::vec2>& uvs = mesh.uvSets[size_t(uvChannel)];
    const size_t count = mesh.positions.size();
    struct Identity {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
    };
    const std::vector<std::uint32_t> welded = firstWithSameKey(count, [&](size_t vertex) {
        return Identity{mesh.positions[vertex] + 0.0f, mesh.normals[vertex] + 0.0f,
                        uvs[vertex] + 0.0f};
    });

    // Each corner votes for the direction of increasing U with the weight of its angle, both as
    // seen in the plane of the vertex normal. Mirrored triangles are counted apart.
    std::vector<std::array<glm::vec3, 2>> sums(count, {glm::vec3(0), glm::vec3(0)});
    std::vector<bool> mirrored(count);
    for (const glm::uvec3 at : mesh.triangles) {
        const std::array p{mesh.positions[at.x], mesh.positions[at.y], mesh.positions[at.z]};
        const float winding = uvWinding(uvs[at.x], uvs[at.y], uvs[at.z]);
        if (winding == 0) {
            continue;
        }
        const glm::vec3 alongU = ((p[1] - p[0]) * (uvs[at.z].y - uvs[at.x].y) -
                                  (p[2] - p[0]) * (uvs[at.y].y - uvs[at.x].y)) *
                                 glm::sign(winding);
        for (size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = at[int(corner)];
            const glm::vec3 normal = mesh.normals[vertex];
            const float cosine = glm::dot(alongPlane(p[(corner + 1) % 3] - p[corner], normal),
                                          alongPlane(p[(corner + 2) % 3] - p[corner], normal));
            sums[welded[vertex]][winding < 0] +=
                alongPlane(alongU, normal) * std::acos(glm::clamp(cosine, -1.0f, 1.0f));
            mirrored[vertex] = winding < 0;
        }
    }

    std::vector<glm::vec4> tangents(count);
    for (size_t vertex = 0; vertex < count; ++vertex) {
        const glm::vec3 normal = mesh.normals[vertex];
        glm::vec3 tangent = alongPlane(sums[welded[vertex]][mirrored[vertex]], normal);
        if (tangent == glm::vec3(0)) {
            const bool leansOnX = std::abs(normal.x) > 0.9f;
            tangent = alongPlane(leansOnX ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0), normal);
        }
        tangents[vertex] = {tangent, mirrored[vertex] ? -1 : 1};
    }
    return tangents;
}

} // namespace mw
