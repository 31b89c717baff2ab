#include "core/paint/Mirror.h"

namespace mw {
namespace {

constexpr float farthestTwin = 0.03f; ///< Bounding radii by which a mesh may be lopsided.

} // namespace

std::vector<glm::vec3> Mirror::signs() const
{
    std::vector<glm::vec3> result{glm::vec3(1)};
    for (int axis = 0; axis < 3; ++axis) {
        for (size_t index = 0, count = result.size(); axes[axis] && index < count; ++index) {
            glm::vec3 reflected = result[index];
            reflected[axis] = -1;
            result.push_back(reflected);
        }
    }
    return result;
}

std::vector<SurfacePoint> Mirror::twins(const Surface& surface, const SurfacePoint& point,
                                        const TriangleFlags& hidden) const
{
    std::vector<SurfacePoint> result{point};
    for (const glm::vec3 sign : signs()) {
        const auto twin =
            sign == glm::vec3(1) ? std::nullopt : surface.nearest(point.position * sign, hidden);
        if (twin && twin->distance < farthestTwin * surface.bounds().radius()) {
            result.push_back(*twin);
        }
    }
    return result;
}

} // namespace mw
