#pragma once

#include "core/mesh/BaseMaps.h"

#include <QByteArray>

#include <cstdint>
#include <map>
#include <vector>

namespace mw {

struct Box {
    glm::vec3 min{1e30f};
    glm::vec3 max{-1e30f};

    bool empty() const { return min.x > max.x; }
    glm::vec3 center() const { return (min + max) / 2.0f; }
    float radius() const { return glm::distance(min, max) / 2; }
    void add(glm::vec3 point)
    {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
};

struct MeshMaterial {
    QString name;      ///< Unique in the mesh, whatever the letter case.
    BaseMaps baseMaps; ///< As the mesh's file gave them.
};

/// An imported mesh: metres, Y up, facing +Z, counter-clockwise fronts, V up. Every number is
/// finite, and every index in range. A vertex belongs to triangles of one material and one part.
struct Mesh {
    // One a vertex.
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// The file's own for UV set 0, or empty. Bitangent = cross(normal, xyz) * w.
    std::vector<glm::vec4> tangents;
    std::vector<std::vector<glm::vec2>> uvSets; ///< At least one.
    std::vector<glm::u8vec4> colors;            ///< Or empty.

    // One a triangle.
    std::vector<glm::uvec3> triangles;
    std::vector<std::uint32_t> polygonOf; ///< The modeller's face; unique across parts.
    std::vector<std::uint32_t> materialOf;
    std::vector<std::uint32_t> partOf; ///< The modeller's object.

    std::vector<MeshMaterial> materials;
    std::vector<QString> partNames;
    /// Image files by the name that base maps use for them, which starts with '*'.
    std::map<QString, QByteArray> embeddedImages;
};

} // namespace mw
