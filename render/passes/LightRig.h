#pragma once

#include "render/View.h"

namespace mw {

/// Three distant lights and a sky, in the mesh's space. A colour is linear, and is what a white
/// matte surface that faces it gives back. The first light casts the shadows.
struct LightRig {
    std::array<glm::vec3, 3> directions{}; ///< Towards the lights.
    std::array<glm::vec3, 3> colors{};
    glm::vec3 sky{0};
    glm::vec3 ground{0};
};

LightRig lightRig(const ViewSettings& settings, const Camera& camera);

} // namespace mw
