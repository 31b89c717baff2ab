#include "render/Camera.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace mw {
namespace {

constexpr float degreesPerPixel = 0.4f;
constexpr float framingMargin = 1.06f;
constexpr float nearest = 1e-3f; // Metres.
constexpr float farthest = 1e5f;

/// The columns are the view's right, up and backward.
glm::mat3 axesOf(const Camera& camera)
{
    const float yaw = glm::radians(camera.yaw);
    const glm::vec3 right(std::cos(yaw), 0, -std::sin(yaw));
    return {right, glm::cross(camera.backward(), right), camera.backward()};
}

float slopeOf(const Camera& camera)
{
    return std::tan(glm::radians(camera.fieldOfView) / 2);
}

float depthOf(const Camera& camera, glm::vec3 position)
{
    return glm::dot(camera.eye() - position, camera.backward());
}

} // namespace

glm::vec3 cornerOf(const Box& box, int index)
{
    return glm::mix(box.min, box.max, glm::bvec3(index & 1, index & 2, index & 4));
}

Camera Camera::along(AxisView view, const Box& bounds, glm::vec2 viewport)
{
    Camera camera{.perspective = false, .viewport = viewport};
    camera.lookAlong(view);
    camera.frame(bounds);
    return camera;
}

void Camera::lookAlong(AxisView view)
{
    constexpr std::array<float, 5> yaws{0, 180, -90, 90, 0};
    yaw = yaws[size_t(view)];
    pitch = view == AxisView::Top ? 90 : 0;
}

void Camera::lookFrom(glm::vec3 direction)
{
    yaw = glm::degrees(std::atan2(direction.x, direction.z));
    pitch = glm::degrees(std::asin(std::clamp(direction.y, -1.0f, 1.0f)));
}

void Camera::frame(const Box& bounds)
{
    if (bounds.empty()) {
        return;
    }
    target = bounds.center();
    distance = nearest;
    const glm::vec2 slopes = glm::vec2(viewport.x / viewport.y, 1) * slopeOf(*this) / framingMargin;
    for (int index = 0; index < 8; ++index) {
        const glm::vec3 corner = (cornerOf(bounds, index) - target) * axesOf(*this);
        const glm::vec2 needed = glm::abs(glm::vec2(corner)) / slopes;
        distance = std::max(distance, std::max(needed.x, needed.y) + (perspective ? corner.z : 0));
    }
}

void Camera::orbit(glm::vec2 pixels, glm::vec3 pivot)
{
    const glm::vec3 inView = (target - pivot) * axesOf(*this);
    yaw = std::remainder(yaw - pixels.x * degreesPerPixel, 360.0f);
    pitch = std::clamp(pitch + pixels.y * degreesPerPixel, -90.0f, 90.0f);
    target = pivot + axesOf(*this) * inView;
}

void Camera::pan(glm::vec2 pixels)
{
    target += axesOf(*this) * glm::vec3(-pixels.x, pixels.y, 0) * metresPerPixel(target);
}

void Camera::zoom(float factor, glm::vec3 anchor)
{
    const float shrink = std::clamp(distance / factor, nearest, farthest) / distance;
    target = anchor + (target - anchor) * shrink;
    distance *= shrink;
}

glm::vec3 Camera::backward() const
{
    const glm::vec2 angles = glm::radians(glm::vec2(yaw, pitch));
    const glm::vec2 sine = glm::sin(angles);
    const glm::vec2 cosine = glm::cos(angles);
    return {sine.x * cosine.y, sine.y, cosine.x * cosine.y};
}

glm::mat4 Camera::viewFromMesh() const
{
    glm::mat4 matrix(glm::transpose(axesOf(*this)));
    matrix[3] = glm::vec4(-eye() * axesOf(*this), 1);
    return matrix;
}

glm::mat4 Camera::clipFromView(const Box& bounds) const
{
    const float middle = depthOf(*this, bounds.center());
    const float reach = std::max(bounds.radius(), nearest) * 1.05f;
    const glm::vec2 half = viewport * planeUnitsPerPixel() / 2.0f;
    if (!perspective) {
        return glm::ortho(-half.x, half.x, -half.y, half.y, middle - reach, middle + reach);
    }
    const float front = std::max(middle - reach, reach * 1e-3f);
    const glm::vec2 edge = half * front;
    return glm::frustum(-edge.x, edge.x, -edge.y, edge.y, front,
                        std::max(middle + reach, front * 2));
}

glm::vec2 Camera::toPlane(glm::vec2 pixel) const
{
    return (pixel - viewport / 2.0f) * glm::vec2(1, -1) * planeUnitsPerPixel();
}

glm::vec2 Camera::toPixel(glm::vec2 onPlane) const
{
    return onPlane / planeUnitsPerPixel() * glm::vec2(1, -1) + viewport / 2.0f;
}

float Camera::planeUnitsPerPixel() const
{
    return 2 * slopeOf(*this) * (perspective ? 1 : distance) / viewport.y;
}

float Camera::metresPerPixel(glm::vec3 position) const
{
    return planeUnitsPerPixel() * (perspective ? depthOf(*this, position) : 1);
}

std::optional<glm::vec2> Camera::project(glm::vec3 position) const
{
    const float divisor = perspective ? depthOf(*this, position) : 1;
    if (divisor <= 0) {
        return std::nullopt;
    }
    return toPixel(glm::vec2((position - target) * axesOf(*this)) / divisor);
}

glm::vec3 Camera::unproject(glm::vec2 pixel, glm::vec3 position) const
{
    const float depth = depthOf(*this, position);
    return eye() + axesOf(*this) * glm::vec3(toPlane(pixel) * (perspective ? depth : 1), -depth);
}

Ray Camera::rayThrough(glm::vec2 pixel, const Box& bounds) const
{
    return projector().rayThrough(toPlane(pixel), bounds);
}

} // namespace mw
