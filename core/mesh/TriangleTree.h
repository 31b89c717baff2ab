#pragma once

#include "core/mesh/Surface.h"

#include <functional>

struct RTCSceneTy;

namespace mw {

/// The bounding volume hierarchy behind Surface's queries, and the one place that knows Embree.
class TriangleTree {
public:
    /// The surface must outlive the tree.
    explicit TriangleTree(const Surface& surface);

    std::optional<SurfacePoint> intersect(const Ray& ray, const TriangleFlags& hidden) const;
    bool occluded(const Ray& ray, const TriangleFlags& hidden) const;

    /// Metres added to a triangle's distance: 0 or more, and infinity to rule it out.
    using Handicap = std::function<float(std::uint32_t triangle)>;
    std::optional<SurfacePoint> nearest(glm::vec3 point, const Handicap& handicap) const;

private:
    const Surface& m_surface;
    std::shared_ptr<RTCSceneTy> m_scene;
};

/// The barycentric coordinates of the triangle's point that is nearest `point`.
glm::vec3 nearestOnTriangle(glm::vec3 point, const std::array<glm::vec3, 3>& corners);

} // namespace mw
