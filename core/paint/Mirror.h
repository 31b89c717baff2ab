#pragma once

#include "core/mesh/Surface.h"

namespace mw {

/// Reflection about the mesh's origin, on any of its axes.
struct Mirror {
    glm::bvec3 axes{false};

    /// What to multiply a position by to get each copy; the first is (1, 1, 1).
    std::vector<glm::vec3> signs() const;

    /// The point itself, then the surface point at each reflection that has surface near it.
    std::vector<SurfacePoint> twins(const Surface& surface, const SurfacePoint& point,
                                    const TriangleFlags& hidden = {}) const;
};

} // namespace mw
