#pragma once

#include "core/mesh/Mesh.h"

#include <array>
#include <memory>
#include <optional>

namespace mw {

/// What joins what. Vertices at one position count as one, whatever their other attributes.
struct Topology {
    /// For each triangle, the one across the edge from corner i to corner i + 1, or -1.
    std::vector<glm::ivec3> neighbours;
    /// For each triangle. An island is joined in both space and UV, and has one material.
    std::vector<std::uint32_t> islandOf;
    /// For each triangle. A shell is joined in space, within one part.
    std::vector<std::uint32_t> shellOf;
    /// For each triangle: bit i is set where edge i lies on its island's outline.
    std::vector<std::uint8_t> seams;
    std::uint32_t islandCount = 0;
    std::uint32_t shellCount = 0;
};

struct SurfacePoint {
    std::uint32_t triangle = 0;
    glm::vec3 barycentric{1, 0, 0};
    glm::vec3 position{0};
    float distance = 0; ///< From the query's origin; metres.
};

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, -1}; ///< Unit length.
    float length = 1e30f;
};

/// One flag a triangle, or empty for "none". Queries pass through flagged triangles.
using TriangleFlags = std::vector<bool>;

/// A mesh with its painted UV set chosen, and all that follows from the two. Immutable and safe on
/// any thread; the costly parts are made on first use.
class Surface {
public:
    explicit Surface(std::shared_ptr<const Mesh> mesh, int uvChannel = 0);
    ~Surface();

    const Mesh& mesh() const { return *m_mesh; }
    const std::shared_ptr<const Mesh>& sharedMesh() const { return m_mesh; }
    int uvChannel() const { return m_uvChannel; }
    /// For effects: the first channel that is not the painted one, if there is any.
    int secondUvChannel() const { return m_uvChannel == 0 && m_mesh->uvSets.size() > 1 ? 1 : 0; }
    const std::vector<glm::vec2>& uvs() const { return m_mesh->uvSets[size_t(m_uvChannel)]; }
    const Box& bounds() const { return m_bounds; }

    std::array<glm::vec3, 3> corners(std::uint32_t triangle) const
    {
        const glm::uvec3 at = m_mesh->triangles[triangle];
        return {m_mesh->positions[at.x], m_mesh->positions[at.y], m_mesh->positions[at.z]};
    }
    std::array<glm::vec2, 3> uvCorners(std::uint32_t triangle) const
    {
        const glm::uvec3 at = m_mesh->triangles[triangle];
        return {uvs()[at.x], uvs()[at.y], uvs()[at.z]};
    }
    float area(std::uint32_t triangle) const;           ///< Square metres.
    glm::vec3 faceNormal(std::uint32_t triangle) const; ///< Zero for a degenerate triangle.
    glm::vec2 uvAt(const SurfacePoint& point) const;
    glm::vec3 normalAt(const SurfacePoint& point) const;

    const Topology& topology() const;
    /// One a vertex: the file's, else as MikkTSpace would make them.
    const std::vector<glm::vec4>& tangents() const;

    std::optional<SurfacePoint> intersect(const Ray& ray, const TriangleFlags& hidden = {}) const;
    bool occluded(const Ray& ray, const TriangleFlags& hidden = {}) const;
    std::optional<SurfacePoint> nearest(glm::vec3 point, const TriangleFlags& hidden = {}) const;

private:
    struct Derived;

    std::shared_ptr<const Mesh> m_mesh;
    int m_uvChannel;
    Box m_bounds;
    std::unique_ptr<Derived> m_derived;
};

} // namespace mw
