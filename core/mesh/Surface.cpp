#include "core/mesh/Surface.h"

#include "core/base/Lazy.h"
#include "core/mesh/Placement.h"
#include "core/mesh/Tangents.h"
#include "core/mesh/Topology.h"
#include "core/mesh/TriangleTree.h"

namespace mw {

struct Surface::Derived {
    Lazy<Topology> topology;
    Lazy<std::vector<glm::vec4>> tangents;
    Lazy<TriangleTree> lazyTree;

    const TriangleTree& tree(const Surface& surface) const
    {
        return lazyTree.get([&] { return TriangleTree(surface); });
    }
};

Surface::Surface(std::shared_ptr<const Mesh> mesh, int uvChannel)
    : m_mesh(std::move(mesh)),
      m_uvChannel(uvChannel),
      m_bounds(boundsOf(m_mesh->positions)),
      m_derived(std::make_unique<Derived>())
{
    Q_ASSERT(uvChannel >= 0 && size_t(uvChannel) < m_mesh->uvSets.size());
}

Surface::~Surface() = default;

float Surface::area(std::uint32_t triangle) const
{
    const auto [a, b, c] = corners(triangle);
    return glm::length(glm::cross(b - a, c - a)) / 2;
}

glm::vec3 Surface::faceNormal(std::uint32_t triangle) const
{
    const auto [a, b, c] = corners(triangle);
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const float length = glm::length(normal);
    return length > 0 ? normal / length : glm::vec3(0);
}

glm::vec2 Surface::uvAt(const SurfacePoint& point) const
{
    const auto [a, b, c] = uvCorners(point.triangle);
    return glm::mat3x2(a, b, c) * point.barycentric;
}

glm::vec3 Surface::normalAt(const SurfacePoint& point) const
{
    const glm::uvec3 at = m_mesh->triangles[point.triangle];
    const std::vector<glm::vec3>& normals = m_mesh->normals;
    const glm::vec3 normal =
        glm::mat3(normals[at.x], normals[at.y], normals[at.z]) * point.barycentric;
    const float length = glm::length(normal);
    return length > 1e-6f ? normal / length : normals[at.x];
}

const Topology& Surface::topology() const
{
    return m_derived->topology.get([&] { return buildTopology(*m_mesh, m_uvChannel); });
}

const std::vector<glm::vec4>& Surface::tangents() const
{
    if (m_uvChannel == 0 && !m_mesh->tangents.empty()) {
        return m_mesh->tangents;
    }
    return m_derived->tangents.get([&] { return computeTangents(*m_mesh, m_uvChannel); });
}

std::optional<SurfacePoint> Surface::intersect(const Ray& ray, const TriangleFlags& hidden) const
{
    return m_derived->tree(*this).intersect(ray, hidden);
}

bool Surface::occluded(const Ray& ray, const TriangleFlags& hidden) const
{
    return m_derived->tree(*this).occluded(ray, hidden);
}

std::optional<SurfacePoint> Surface::nearest(glm::vec3 point, const TriangleFlags& hidden) const
{
    return m_derived->tree(*this).nearest(point, [&](std::uint32_t triangle) {
        return !hidden.empty() && hidden[triangle] ? std::numeric_limits<float>::infinity() : 0;
    });
}

} // namespace mw
