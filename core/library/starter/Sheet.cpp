#include "core/library/starter/Sheet.h"

#include "core/library/starter/Noise.h"

#include <algorithm>

namespace mw::starter {
namespace {

Rgba8 toBytes(glm::vec4 unit)
{
    return Rgba8(glm::clamp(unit, 0.0f, 1.0f) * 255.0f + 0.5f);
}

} // namespace

const Spot& Sheet::at(int x, int y) const
{
    return m_spots.at(wrap(x, m_spots.width), wrap(y, m_spots.height));
}

void Sheet::fill(const std::function<Spot(glm::vec2)>& spotAt)
{
    for (int y = 0; y < m_spots.height; ++y) {
        for (int x = 0; x < m_spots.width; ++x) {
            m_spots.at(x, y) = spotAt((glm::vec2(x, y) + 0.5f) / float(m_spots.width));
        }
    }
}

void Sheet::stamp(glm::vec2 texel, float radius, float lift, float tone)
{
    const glm::ivec2 first(glm::ceil(texel - radius));
    const glm::ivec2 last(glm::floor(texel + radius));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const glm::vec2 offset = (glm::vec2(x, y) - texel) / radius;
            const float cover = std::max(1 - glm::dot(offset, offset), 0.0f);
            Spot& spot = m_spots.at(wrap(x, m_spots.width), wrap(y, m_spots.height));
            spot.height += lift * cover * cover;
            spot.tone += tone * cover * cover;
        }
    }
}

void Sheet::draw(const Strands& strands)
{
    const auto side = float(m_spots.width);
    const float radius = std::max(strands.width * side, 1.0f);
    const float stride = 0.7f * radius;
    for (int strand = 0; strand < strands.count; ++strand) {
        const auto chance = [&](int which) { return jitter(strand, which, strands.seed); };
        const int steps = int(strands.length * side * (1 + 0.6f * chance(0)) / stride) + 1;
        const float strength = 1 + 0.6f * chance(1);
        glm::vec2 texel = (glm::vec2(chance(2), chance(3)) + 1.0f) * side / 2.0f;
        float angle = strands.spread * chance(4);
        for (int step = 0; step < steps; ++step) {
            const float along = (float(step) + 0.5f) / float(steps);
            const float taper = strength * std::min(8 * along * (1 - along), 1.0f);
            stamp(texel, radius, strands.lift * taper, strands.tone * taper);
            angle += strands.curl * glm::mix(chance(5), chance(6), along) / float(steps);
            texel += stride * glm::vec2(std::cos(angle), std::sin(angle));
        }
    }
}

Rgba8Image Sheet::normalMap(float depth) const
{
    Rgba8Image map(m_spots.width, m_spots.height);
    const float steepness = depth * float(map.width) / 2;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            const glm::vec2 fall(at(x - 1, y).height - at(x + 1, y).height,
                                 at(x, y + 1).height - at(x, y - 1).height);
            const glm::vec3 normal = glm::normalize(glm::vec3(fall * steepness, 1));
            map.at(x, y) = toBytes({normal * 0.5f + 0.5f, 1});
        }
    }
    return map;
}

GreyImage Sheet::heightMap() const
{
    const auto [lowest, highest] = std::ranges::minmax(m_spots.texels, {}, &Spot::height);
    const float low = lowest.height;
    const float range = highest.height - low;
    GreyImage map(m_spots.width, m_spots.height);
    std::ranges::transform(m_spots.texels, map.texels.begin(), [&](const Spot& spot) {
        return toBytes(glm::vec4((spot.height - low) / range)).r;
    });
    return map;
}

Rgba8Image Sheet::colorMap() const
{
    double sum = 0;
    for (const Spot& spot : m_spots.texels) {
        sum += spot.tone;
    }
    const float shift = 0.5f - float(sum / double(m_spots.texels.size()));
    Rgba8Image map(m_spots.width, m_spots.height);
    std::ranges::transform(m_spots.texels, map.texels.begin(), [&](const Spot& spot) {
        return toBytes({glm::vec3(spot.tone + shift), spot.alpha});
    });
    return map;
}

} // namespace mw::starter
