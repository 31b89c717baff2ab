#include "core/demo/Wardrobe.h"

#include <numbers>

namespace mw::demo {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

glm::mat2 rotation(float degrees)
{
    const float sine = std::sin(glm::radians(degrees));
    const float cosine = std::cos(glm::radians(degrees));
    return {cosine, -sine, sine, cosine};
}

/// A rod with round ends.
Shape finger(const std::vector<glm::vec3>& joints, float radius, glm::vec3 front)
{
    const glm::vec3 tip = joints.back();
    const glm::vec3 onward = glm::normalize(tip - joints[joints.size() - 2]) * radius;
    std::vector<Ring> rings;
    for (const glm::vec3 joint : joints) {
        rings.push_back({joint, radius});
    }
    rings.push_back({tip + onward * 0.7f, radius * 0.7f});
    rings.push_back({tip + onward, 0});
    return tube(rings, front);
}

} // namespace

glm::vec3 addFist(Figure& figure, glm::vec3 wrist, glm::vec3 forward, glm::vec3 thumbward,
                  float scale, const Fabric& fabric)
{
    // In the hand's own space x leaves the palm, y is towards the thumb and z is forward.
    glm::mat3 axes = facing(forward, thumbward);
    const glm::mat3 upright = axes;
    axes[0] = -axes[0];
    const auto at = [&](float x, float y, float z) {
        return wrist + axes * glm::vec3(x, y, z) * scale;
    };

    figure.addRound(
        blob(at(-0.002f, 0, 0.045f), glm::vec3(0.03f, 0.05f, 0.06f) * scale, 2.6f, upright),
        {fabric});
    for (const float y : {-0.036f, -0.012f, 0.012f, 0.036f}) {
        const float z = 0.004f - std::abs(y - 0.012f) * 0.2f;
        figure.add(finger({at(-0.012f, y * 0.8f, z + 0.06f), at(-0.008f, y, z + 0.1f),
                           at(0.022f, y, z + 0.122f), at(0.052f, y, z + 0.104f),
                           at(0.058f, y, z + 0.078f)},
                          0.0145f * scale, axes[1]),
                   {fabric});
    }
    figure.add(
        finger({at(0.004f, 0.02f, 0.025f), at(0.034f, 0.046f, 0.042f), at(0.058f, 0.054f, 0.076f)},
               0.0175f * scale, axes[1]),
        {fabric});
    figure.addRound(
        blob(at(0.026f, 0, 0.08f), glm::vec3(0.03f, 0.046f, 0.036f) * scale, 2.6f, upright),
        {fabric});
    return at(0.026f, 0, 0.088f);
}

void addFoot(Figure& figure, glm::vec3 ankle, float scale, const Finish& upper, const Fabric& sole)
{
    const auto ring = [&](float y, float z, float width, float depth) {
        return Ring{glm::vec3(ankle.x, 0, ankle.z) + glm::vec3(0, y, z) * scale, width * scale,
                    depth * scale};
    };
    const auto stand = [&](const std::vector<Ring>& rings) {
        return turned(loft(rings, {.squareness = 2.4f, .axis = {0, 1, 0}}), ankle, {0, 1, 0}, 14);
    };
    const Shape shoe = stand({ring(0.02f, 0.06f, 0.066f, 0.14f), ring(0.055f, 0.06f, 0.067f, 0.14f),
                              ring(0.088f, 0.045f, 0.06f, 0.118f),
                              ring(0.115f, 0.012f, 0.055f, 0.078f), ring(0.17f, 0, 0.05f, 0.056f)});
    figure.add(cut(shoe, {0, 0.5f}), upper);
    figure.add(cut(shoe, {0.5f, 1}), upper);
    figure.addRound(stand({ring(0, 0.06f, 0.07f, 0.145f), ring(0.013f, 0.06f, 0.074f, 0.149f),
                           ring(0.028f, 0.06f, 0.072f, 0.147f)}),
                    {sole, 0.012f * scale});
    figure.addRound(stand({ring(0.001f, 0.06f, 0, 0), ring(0.001f, 0.06f, 0.07f, 0.145f)}), {sole});
}

void addBand(Figure& figure, const Shape& base, glm::vec2 t, float lift, const Fabric& fabric)
{
    figure.addRound(raised(base, lift), {fabric, lift, !fabric.isMetal}, t);
}

void addBuckle(Figure& figure, const Shape& base, glm::vec2 at, glm::vec2 radii,
               const Fabric& strap)
{
    const glm::vec3 center = base(at.x, at.y);
    const glm::mat3 axes = facing(normalOf(base, at.x, at.y), base(at.x, at.y + 0.01f) - center);
    const auto opening = [=](const Spot& spot) {
        const glm::vec2 outside =
            glm::abs(glm::vec2((spot.position - center) * axes)) - radii * 0.55f;
        return std::max(outside.x, outside.y);
    };
    figure.add(cut(blob(center, {radii, 0.012f}, 6, axes), {-0.25f, 0.25f}),
               {.fabric = brass, .marks = {{opening, strap}}});
    figure.add(cut(blob(center + axes[2] * 0.011f, {radii.x * 0.7f, 0.005f, 0.005f}, 3, axes),
                   {-0.25f, 0.25f}),
               {brass});
}

void addStud(Figure& figure, const Shape& base, glm::vec2 at, float radius, const Fabric& fabric)
{
    const glm::mat3 axes = facing(normalOf(base, at.x, at.y), {0.1f, 1, 0.1f});
    figure.add(
        cut(blob(base(at.x, at.y), {radius, radius, radius * 0.7f}, 2, axes), {-0.25f, 0.25f}),
        {fabric});
}

void addPouch(Figure& figure, glm::vec3 center, glm::vec3 front, glm::vec3 radii,
              const Fabric& body, const Fabric& flap)
{
    const glm::mat3 axes = facing(front);
    figure.addRound(blob(center, radii, 3.6f, axes), {body});
    const Shape lid = blob(center + axes[1] * radii.y * 0.06f, radii + 0.005f, 3.6f, axes);
    figure.addRound(lid, {flap, 0.006f, true}, {0.52f, 1});
    addStud(figure, lid, {0, 0.6f}, 0.012f);
}

Shape draped(const Shape& shape, int count, float depth, float from)
{
    return raised(shape, [=](float s, float t) {
        const float wander = std::sin(s * fullTurn * 3) * 1.1f;
        return depth * std::max(1 - t / from, 0.0f) *
               std::cos(s * fullTurn * float(count) + wander);
    });
}

Shape creased(const Shape& shape, float at, float depth)
{
    return raised(shape, [=](float s, float t) {
        const float away = (t - at) / 0.2f;
        return depth * std::exp(-away * away) *
               std::sin(t * 46 + 2.2f * std::sin(s * fullTurn + t * 9));
    });
}

Outline patch(glm::vec2 center, glm::vec2 radii, float corner, float degrees)
{
    return [=, turn = rotation(degrees)](const Spot& spot) {
        const glm::vec2 outside = glm::abs(turn * (spot.flat - center)) - radii + corner;
        return glm::length(glm::max(outside, 0.0f)) +
               std::min(std::max(outside.x, outside.y), 0.0f) - corner;
    };
}

Outline ovals(glm::vec2 center, glm::vec2 radii, float degrees)
{
    return [=, turn = rotation(degrees)](const Spot& spot) {
        const glm::vec2 at(std::abs(spot.position.x), spot.position.y);
        return (glm::length(turn * (at - center) / radii) - 1) * std::min(radii.x, radii.y);
    };
}

Outline hem(float width)
{
    return [=](const Spot& spot) { return spot.fromBottom - width; };
}

Outline border(float width)
{
    return [=](const Spot& spot) { return spot.fromEdge() - width; };
}

Outline stripe(float low, float high)
{
    return
        [=](const Spot& spot) { return std::max(low - spot.position.y, spot.position.y - high); };
}

} // namespace mw::demo
