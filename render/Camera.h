#pragma once

#include "core/paint/Projector.h"

namespace mw {

/// One of the eight.
glm::vec3 cornerOf(const Box& box, int index);

/// A turntable camera, in the mesh's space. Pixels run right and down from the view's top-left
/// corner, in any unit that `viewport` shares.
struct Camera {
    glm::vec3 target{0};
    float yaw = 0;          ///< Degrees about Y. 0 sees the front; 90 looks from +X.
    float pitch = 0;        ///< Degrees above the horizon, -90..90.
    float distance = 3;     ///< Metres from the target. Sets the zoom of an orthographic view too.
    float fieldOfView = 30; ///< Degrees, from top to bottom.
    bool perspective = true;
    glm::vec2 viewport{1};

    /// Orthographic, with all of `bounds` in sight.
    static Camera along(AxisView view, const Box& bounds, glm::vec2 viewport);

    /// Turns to the view, and keeps the target, the zoom and the projection.
    void lookAlong(AxisView view);
    /// The same, for the view from a direction of unit length.
    void lookFrom(glm::vec3 direction);
    /// Keeps the direction, and fits the box with a small margin.
    void frame(const Box& bounds);
    /// Each takes the pointer's movement. Orbiting leaves `pivot` where it is on the screen.
    void orbit(glm::vec2 pixels) { orbit(pixels, target); }
    void orbit(glm::vec2 pixels, glm::vec3 pivot);
    void pan(glm::vec2 pixels);
    /// Magnifies by `factor`, leaving `anchor` where it is on the screen.
    void zoom(float factor) { zoom(factor, target); }
    void zoom(float factor, glm::vec3 anchor);

    /// The unit vector from the target to the eye.
    glm::vec3 backward() const;
    glm::vec3 eye() const { return target + backward() * distance; }
    glm::mat4 viewFromMesh() const;
    /// With depth enough for `bounds`.
    glm::mat4 clipFromView(const Box& bounds) const;

    Projector projector() const { return {viewFromMesh(), perspective}; }
    /// To and from positions on the projector's plane.
    glm::vec2 toPlane(glm::vec2 pixel) const;
    glm::vec2 toPixel(glm::vec2 onPlane) const;
    float planeUnitsPerPixel() const;
    /// The metres that a pixel spans at the depth of `position`.
    float metresPerPixel(glm::vec3 position) const;

    /// Unset behind the eye.
    std::optional<glm::vec2> project(glm::vec3 position) const;
    /// The point under the pixel that is as deep as `position`.
    glm::vec3 unproject(glm::vec2 pixel, glm::vec3 position) const;
    Ray rayThrough(glm::vec2 pixel, const Box& bounds) const;

    bool operator==(const Camera&) const = default;
};

} // namespace mw
