#pragma once

#include <glm/glm.hpp>

namespace mw {

/// Linear sRGB in Ottosson's Oklab, where distances follow how different colours look: lightness
/// from 0 to 1, then two axes of hue.
inline glm::vec3 oklab(glm::vec3 linear)
{
    // Written by rows, so vectors multiply them from the left.
    const glm::mat3 toCones(0.4122215f, 0.5363325f, 0.0514460f, 0.2119035f, 0.6806995f, 0.1073970f,
                            0.0883025f, 0.2817188f, 0.6299787f);
    const glm::mat3 toLab(0.2104543f, 0.7936178f, -0.0040720f, 1.9779985f, -2.4285922f, 0.4505937f,
                          0.0259040f, 0.7827718f, -0.8086758f);
    return glm::pow(glm::clamp(linear, 0.0f, 1.0f) * toCones, glm::vec3(1.0f / 3)) * toLab;
}

} // namespace mw
