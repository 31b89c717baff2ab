#include "core/mesh/AreaSampling.h"

namespace mw {

std::vector<SurfacePoint> evenSamples(const Surface& surface,
                                      const std::vector<std::uint32_t>& triangles, int count)
{
    double whole = 0;
    for (const std::uint32_t triangle : triangles) {
        whole += surface.area(triangle);
    }
    std::vector<SurfacePoint> samples;
    double passed = 0;
    for (const std::uint32_t triangle : triangles) {
        passed += surface.area(triangle);
        while ((double(samples.size()) + 0.5) * whole < passed * count) {
            // The R2 low-discrepancy sequence, folded into the triangle.
            glm::vec2 at =
                glm::fract(0.5 + double(samples.size()) * glm::dvec2(0.75487767, 0.56984029));
            at = at.x + at.y > 1 ? 1.0f - at : at;
            const glm::vec3 weights(1 - at.x - at.y, at);
            const auto [a, b, c] = surface.corners(triangle);
            samples.push_back({triangle, weights, glm::mat3(a, b, c) * weights});
        }
    }
    return samples;
}

} // namespace mw
