#pragma once

#include "core/mesh/Surface.h"

struct RTCSceneTy;

namespace mw {

/// The bounding volume hierarchy behind Surface's queries, and the one place that knows Embree.
class TriangleTree {
public:
    /// The surface must outlive the tree.
    explicit TriangleTree(const Surface& surface);

    std::optional<SurfacePoint> intersect(const Ray& ray, const TriangleFlags& hidden) const;
    bool occluded(const Ray& ray, const TriangleFlags& hidden) const;
    std::optional<SurfacePoint> nearest(glm::vec3 point, const TriangleFlags& hidden) const;

private:
    const Surface& m_surface;
    std::shared_ptr<RTCSceneTy> m_scene;
};

/// The barycentric coordinates of the triangle's point that is nearest `point`.
glm::vec3 nearestOnTriangle(glm::vec3 point, const std::array<glm::vec3, 3>& corners);

} // namespace mw
