#pragma once

#include "core/mesh/Surface.h"

namespace mw {

/// A quarter-turn rotation, then a uniform scale, then a shift.
struct Alignment {
    glm::mat3 rotation{1};
    float scale = 1;
    glm::vec3 shift{0};

    glm::vec3 operator()(glm::vec3 point) const { return rotation * point * scale + shift; }
    bool operator==(const Alignment&) const = default;
};

/// What best lays `moving` on `fixed`. Of alignments that fit alike, it takes the least drastic.
Alignment align(const Surface& moving, const Surface& fixed);

} // namespace mw
