#include "core/library/starter/Noise.h"

#include <array>

namespace mw::starter {
namespace {

std::uint32_t hash(int x, int y, int seed)
{
    std::uint32_t bits = std::uint32_t(x) * 0x9E3779B1u + std::uint32_t(y) * 0x85EBCA77u +
                         std::uint32_t(seed) * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return bits ^ bits >> 16;
}

glm::vec2 jitter2(int x, int y, int seed)
{
    const std::uint32_t bits = hash(x, y, seed);
    return {float(bits & 0xFFFF) / 32768 - 1, float(bits >> 16) / 32768 - 1};
}

} // namespace

float jitter(int x, int y, int seed)
{
    return jitter2(x, y, seed).x;
}

float noise(glm::vec2 point, glm::ivec2 cells, int seed)
{
    const glm::vec2 scaled = point * glm::vec2(cells);
    const glm::vec2 corner = glm::floor(scaled);
    const glm::vec2 in = scaled - corner;
    const int left = wrap(int(corner.x), cells.x);
    const int top = wrap(int(corner.y), cells.y);
    const int right = left + 1 == cells.x ? 0 : left + 1;
    const int bottom = top + 1 == cells.y ? 0 : top + 1;
    const auto slope = [&](int x, int y, float dx, float dy) {
        return glm::dot(jitter2(x, y, seed), in - glm::vec2(dx, dy));
    };
    const glm::vec2 ease = in * in * (3.0f - 2.0f * in);
    return 2 * glm::mix(glm::mix(slope(left, top, 0, 0), slope(right, top, 1, 0), ease.x),
                        glm::mix(slope(left, bottom, 0, 1), slope(right, bottom, 1, 1), ease.x),
                        ease.y);
}

float fractal(glm::vec2 point, glm::ivec2 cells, int octaves, int seed)
{
    float sum = 0;
    float strength = 0.7f;
    for (int octave = 0; octave < octaves; ++octave, strength *= 0.6f, cells *= 2) {
        // Shifted, or every octave would be zero at the same lattice points.
        sum += strength * noise(point + 0.137f * float(octave), cells, seed + 101 * octave);
    }
    return sum;
}

glm::vec2 warped(glm::vec2 point, int cells, float reach, int seed)
{
    return point + reach * glm::vec2(noise(point, glm::ivec2(cells), seed),
                                     noise(point + 0.31f, glm::ivec2(cells), seed + 53));
}

Cell cellAt(glm::vec2 point, glm::ivec2 cells, float scatter, int seed)
{
    const glm::vec2 scaled = point * glm::vec2(cells);
    const glm::ivec2 home(glm::floor(scaled));
    std::array<glm::vec2, 9> toSites;
    std::array<glm::ivec2, 9> ids;
    size_t nearest = 0;
    for (size_t index = 0; index < toSites.size(); ++index) {
        const glm::ivec2 cell = home + glm::ivec2(index % 3, index / 3) - 1;
        ids[index] = {wrap(cell.x, cells.x), wrap(cell.y, cells.y)};
        toSites[index] = glm::vec2(cell) + 0.5f - scaled +
                         0.5f * scatter * jitter2(ids[index].x, ids[index].y, seed);
        if (glm::dot(toSites[index], toSites[index]) <
            glm::dot(toSites[nearest], toSites[nearest])) {
            nearest = index;
        }
    }
    // A soft minimum over the bisectors, which stays zero on each of them.
    float inverseSum = 0;
    for (size_t index = 0; index < toSites.size(); ++index) {
        if (index != nearest) {
            const glm::vec2 across = toSites[index] - toSites[nearest];
            const float twiceGap = glm::dot(toSites[index] + toSites[nearest], across);
            inverseSum += 4 * glm::dot(across, across) / (twiceGap * twiceGap + 1e-9f);
        }
    }
    return {glm::length(toSites[nearest]), 1 / std::sqrt(inverseSum),
            jitter(ids[nearest].x, ids[nearest].y, seed + 7)};
}

} // namespace mw::starter
