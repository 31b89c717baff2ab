#include "core/demo/Shape.h"

#include <glm/gtc/quaternion.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

#include <numbers>

namespace mw::demo {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// A Catmull-Rom curve through values at increasing knots. It runs on straight past its ends.
template <class Value>
class Spline {
public:
    Spline(std::vector<Value> values, std::vector<float> knots)
        : m_values(std::move(values)), m_knots(std::move(knots))
    {
    }

    Value operator()(float share) const
    {
        const float at = share * m_knots.back();
        const auto to =
            size_t(std::upper_bound(m_knots.begin() + 1, m_knots.end() - 1, at) - m_knots.begin());
        const float span = m_knots[to] - m_knots[to - 1];
        const float along = (at - m_knots[to - 1]) / span;
        if (along < 0 || along > 1) {
            return glm::mix(m_values[to - 1], m_values[to], along);
        }
        return glm::hermite(m_values[to - 1], slope(to - 1) * span, m_values[to], slope(to) * span,
                            along);
    }

private:
    Value slope(size_t knot) const
    {
        const size_t before = knot == 0 ? 0 : knot - 1;
        const size_t after = std::min(knot + 1, m_knots.size() - 1);
        return (m_values[after] - m_values[before]) / (m_knots[after] - m_knots[before]);
    }

    std::vector<Value> m_values;
    std::vector<float> m_knots;
};

/// Knots as far apart as `distance` says each item is from the one before.
template <class Item, class Distance>
std::vector<float> knotsOf(const std::vector<Item>& items, const Distance& distance)
{
    std::vector<float> knots{0};
    for (size_t index = 1; index < items.size(); ++index) {
        knots.push_back(knots.back() + distance(items[index - 1], items[index]));
    }
    return knots;
}

/// The point at `angle` from +y, towards +x, on the unit superellipse.
glm::vec2 outline(float angle, float squareness)
{
    const glm::vec2 direction(std::sin(angle), std::cos(angle));
    if (squareness == 2) {
        return direction;
    }
    const glm::vec2 powers = glm::pow(glm::abs(direction), glm::vec2(squareness));
    return direction / std::pow(powers.x + powers.y, 1 / squareness);
}

} // namespace

Shape loft(const std::vector<Ring>& rings, LoftStyle style)
{
    std::vector<glm::vec3> centers;
    std::vector<glm::vec2> radii;
    for (const Ring& ring : rings) {
        centers.push_back(ring.center);
        radii.emplace_back(ring.width, ring.depth);
    }
    const std::vector<float> knots = knotsOf(rings, [](const Ring& a, const Ring& b) {
        return std::hypot(glm::distance(a.center, b.center), a.width - b.width, a.depth - b.depth);
    });
    const glm::vec3 axis =
        glm::normalize(style.axis == glm::vec3(0) ? centers.back() - centers.front() : style.axis);
    const glm::vec3 right = glm::normalize(glm::cross(axis, style.front));
    const glm::vec3 front = glm::cross(right, axis);
    return [=, center = Spline(centers, knots), radius = Spline(radii, knots)](float s, float t) {
        const glm::vec2 across = outline(s * 2 * pi, style.squareness) * glm::max(radius(t), 0.0f);
        glm::vec3 offset = right * across.x + front * across.y;
        if (style.bends) {
            offset =
                glm::quat(axis, glm::normalize(center(t + 0.04f) - center(t - 0.04f))) * offset;
        }
        return center(t) + offset;
    };
}

Shape tube(const std::vector<Ring>& rings, glm::vec3 front)
{
    return loft(rings, {.front = front, .bends = true});
}

Shape blob(glm::vec3 center, glm::vec3 radii, float squareness, const glm::mat3& axes)
{
    return [=](float s, float t) {
        const glm::vec2 profile = outline((1 - t) * pi, squareness);
        const glm::vec2 across = outline(s * 2 * pi, squareness) * (t > 0 && t < 1 ? profile.x : 0);
        return center + axes * (glm::vec3(across.x, profile.y, across.y) * radii);
    };
}

Shape strap(const Shape& base, const std::vector<glm::vec2>& path, const Profile& width, float lift)
{
    const Spline route(path, knotsOf(path, [&](glm::vec2 a, glm::vec2 b) {
                           return glm::distance(base(a.x, a.y), base(b.x, b.y));
                       }));
    return [=](float s, float t) {
        // The step in (s, t) that goes a metre across the band, so that its edges hug the base too.
        constexpr float step = 0.004f;
        const glm::vec2 at = route(t);
        const glm::mat2x3 jacobian((base(at.x + step, at.y) - base(at.x - step, at.y)) / (2 * step),
                                   (base(at.x, at.y + step) - base(at.x, at.y - step)) /
                                       (2 * step));
        const glm::vec3 along = jacobian * (route(t + step) - route(t - step));
        const glm::vec3 across =
            glm::normalize(glm::cross(along, glm::cross(jacobian[0], jacobian[1])));
        const glm::vec2 sideways =
            glm::inverse(glm::transpose(jacobian) * jacobian) * (across * jacobian);
        const glm::vec2 edge = at + sideways * (s - 0.5f) * width(t);
        return base(edge.x, edge.y) + normalOf(base, edge.x, edge.y) * lift;
    };
}

Shape cut(const Shape& shape, glm::vec2 s, glm::vec2 t)
{
    return cut(shape, through({s[0]}), through({s[1]}), t);
}

Shape cut(const Shape& shape, const Profile& left, const Profile& right, glm::vec2 t)
{
    return [=](float across, float along) {
        return shape(glm::mix(left(along), right(along), across), glm::mix(t[0], t[1], along));
    };
}

Shape raised(const Shape& shape, const std::function<float(float, float)>& height)
{
    return [=](float s, float t) { return shape(s, t) + normalOf(shape, s, t) * height(s, t); };
}

Shape raised(const Shape& shape, float height)
{
    return raised(shape, [=](float, float) { return height; });
}

Shape turned(const Shape& shape, glm::vec3 pivot, glm::vec3 axis, float degrees)
{
    const glm::quat turn = glm::angleAxis(glm::radians(degrees), glm::normalize(axis));
    return [=](float s, float t) { return pivot + turn * (shape(s, t) - pivot); };
}

Shape mirrored(const Shape& shape)
{
    return [=](float s, float t) { return shape(1 - s, t) * glm::vec3(-1, 1, 1); };
}

glm::vec3 normalOf(const Shape& shape, float s, float t)
{
    // Taken just short of the ends, where a shape may close to a point.
    constexpr float step = 0.004f;
    t = glm::clamp(t, 2 * step, 1 - 2 * step);
    const glm::vec3 normal = glm::cross(shape(s + step, t) - shape(s - step, t),
                                        shape(s, t + step) - shape(s, t - step));
    return normal == glm::vec3(0) ? glm::vec3(0, 1, 0)
                                  : glm::vec3(glm::normalize(glm::dvec3(normal)));
}

float levelOf(const Shape& shape, float y)
{
    float t = 0.5f;
    for (int halving = 2; halving < 16; ++halving) {
        t += std::ldexp(shape(0, t).y < y ? 1.0f : -1.0f, -halving);
    }
    return t;
}

glm::mat3 facing(glm::vec3 front, glm::vec3 up)
{
    front = glm::normalize(front);
    const glm::vec3 right = glm::normalize(glm::cross(up, front));
    return {right, glm::cross(front, right), front};
}

Profile through(const std::vector<float>& values)
{
    if (values.size() == 1) {
        return [value = values[0]](float) { return value; };
    }
    const Spline curve(std::vector<glm::vec1>(values.begin(), values.end()),
                       knotsOf(values, [](float, float) { return 1.0f; }));
    return [=](float share) { return curve(share).x; };
}

} // namespace mw::demo
