#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <vector>

namespace mw::demo {

/// A smooth surface in metres. Seen from outside, s runs right and t runs up. On a round shape s
/// counts turns from its front, and t goes from 0 to 1 along it.
using Shape = std::function<glm::vec3(float s, float t)>;
using Profile = std::function<float(float)>;

struct Ring {
    glm::vec3 center;
    float width = 0;     ///< Radius from side to side.
    float depth = width; ///< Radius from front to back.
};

struct LoftStyle {
    glm::vec3 front{0, 0, 1};
    float squareness = 2; ///< 2 is an ellipse; more tends to a box.
    bool bends = false;   ///< The rings turn with the path, instead of lying parallel.
    glm::vec3 axis{0};    ///< What parallel rings face; from the first to the last if zero.
};

/// A skin through the rings.
Shape loft(const std::vector<Ring>& rings, LoftStyle style = {});
/// A loft that bends: a limb, a finger, a plume.
Shape tube(const std::vector<Ring>& rings, glm::vec3 front = {0, 0, 1});
/// An egg, or with more squareness a rounded box. `axes` holds its right, up and front.
Shape blob(glm::vec3 center, glm::vec3 radii, float squareness = 2,
           const glm::mat3& axes = glm::mat3(1));
/// A band that follows (s, t) points over `base`, `lift` above it. Its own t runs along it.
Shape strap(const Shape& base, const std::vector<glm::vec2>& path, const Profile& width,
            float lift);

/// The piece between two values of s and two of t, as a shape over the unit square.
Shape cut(const Shape& shape, glm::vec2 s, glm::vec2 t = {0, 1});
/// The same with sides that curve: each gives its s for the piece's own t.
Shape cut(const Shape& shape, const Profile& left, const Profile& right, glm::vec2 t);
Shape raised(const Shape& shape, const std::function<float(float s, float t)>& height);
Shape raised(const Shape& shape, float height);
/// Turned by `degrees` about an axis through `pivot`.
Shape turned(const Shape& shape, glm::vec3 pivot, glm::vec3 axis, float degrees);
/// On the figure's other side, and still facing outwards.
Shape mirrored(const Shape& shape);

glm::vec3 normalOf(const Shape& shape, float s, float t);
/// The t at which an upright shape reaches height `y`.
float levelOf(const Shape& shape, float y);
/// Right, up and front, for a front and an up that need not be square to it.
glm::mat3 facing(glm::vec3 front, glm::vec3 up = {0, 1, 0});
/// A smooth curve through evenly spaced values, over 0..1.
Profile through(const std::vector<float>& values);

} // namespace mw::demo
