#include "core/paint/Projector.h"

#include <glm/gtc/matrix_transform.hpp>

namespace mw {

QStringList axisViewNames()
{
    return {"front", "back", "left", "right", "top"};
}

Projector Projector::along(AxisView view)
{
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    const glm::vec3 right = std::array{x, -x, z, -z, x}[size_t(view)];
    const glm::vec3 up = view == AxisView::Top ? -z : y;
    return {glm::mat4(glm::transpose(glm::mat3(right, up, glm::cross(right, up))))};
}

Projector Projector::reflected(glm::vec3 sign) const
{
    return {glm::scale(viewFromMesh, sign), perspective};
}

Ray Projector::rayThrough(glm::vec2 onPlane, const Box& bounds) const
{
    const glm::mat4 meshFromView = glm::inverse(viewFromMesh);
    if (perspective) {
        return {meshFromView[3], glm::normalize(glm::mat3(meshFromView) * glm::vec3(onPlane, -1))};
    }
    const float outside = (viewFromMesh * glm::vec4(bounds.center(), 1)).z + 2 * bounds.radius();
    return {meshFromView * glm::vec4(onPlane, outside, 1), -meshFromView[2]};
}

} // namespace mw
