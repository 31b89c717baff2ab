#pragma once

#include <glm/glm.hpp>

#include <cstdint>

/// Patterns that repeat with period 1 in both directions, and are the same on every run.
/// `cells` is the number of features across one period.
namespace mw::starter {

/// Even over -1..1.
float jitter(int x, int y, int seed);

/// Smooth, and mostly within -1..1.
float noise(glm::vec2 point, glm::ivec2 cells, int seed);
/// Octaves of noise, each twice as fine and 0.6 times as strong.
float fractal(glm::vec2 point, glm::ivec2 cells, int octaves, int seed);
/// The point, pushed about by up to `reach`.
glm::vec2 warped(glm::vec2 point, int cells, float reach, int seed);

/// Where a point lies among randomly placed sites. Lengths are in cells.
struct Cell {
    float toSite = 0;
    float toEdge = 0; ///< To the border with the next site; rounded off at corners.
    float trait = 0;  ///< -1..1, the same all over the cell.
};

/// `scatter` is 0 for a square grid and 1 for no order.
Cell cellAt(glm::vec2 point, glm::ivec2 cells, float scatter, int seed);

inline int wrap(int index, int count)
{
    return index >= 0 && index < count ? index : (index % count + count) % count;
}

/// The height of a unit circle, at `offset` from its middle.
inline float dome(float offset)
{
    return std::sqrt(std::max(1 - offset * offset, 0.0f));
}

} // namespace mw::starter
