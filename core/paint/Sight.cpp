#include "core/paint/Sight.h"

namespace mw {

std::optional<SurfacePoint> Sight::cast(const Ray& ray, glm::vec3 toEye)
{
    const Surface& surface = *m_character.surface;
    // The ray starts again, and does not go on from the hit: cloth is often two faces back to back.
    for (;;) {
        const auto hit = surface.intersect(ray, m_passed.empty() ? m_hidden : m_passed);
        if (!hit || m_backFaces || isDrawn(m_character, hit->triangle, toEye)) {
            return hit;
        }
        if (m_passed.empty()) {
            m_passed = m_hidden;
            m_passed.resize(surface.mesh().triangles.size());
        }
        m_passed[hit->triangle] = true;
    }
}

} // namespace mw
