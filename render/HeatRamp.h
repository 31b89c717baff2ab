#pragma once

#include <glm/glm.hpp>

#include <array>

namespace mw {

/// The sRGB colours of the heat maps. Each stands for twice the one before: tessellation factors
/// start at 1, and texel densities at lowestTexelDensity.
inline const std::array<glm::vec3, 7> heatRamp{{{0.19f, 0.20f, 0.55f},
                                                {0.16f, 0.48f, 0.86f},
                                                {0.15f, 0.76f, 0.76f},
                                                {0.42f, 0.82f, 0.35f},
                                                {0.96f, 0.84f, 0.25f},
                                                {0.95f, 0.48f, 0.17f},
                                                {0.78f, 0.13f, 0.17f}}};

constexpr int lowestTexelDensity = 128; ///< Texels a metre.

} // namespace mw
