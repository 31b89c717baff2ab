#pragma once

#include "core/mask/TexelBits.h"

namespace mw {

/// The view-space coordinates of a tile's texels, an array for each axis.
struct TexelPositions {
    const float* x = nullptr;
    const float* y = nullptr;
    const float* z = nullptr;

    glm::vec3 at(int offset) const { return {x[offset], y[offset], z[offset]}; }
};

/// The part of view space that one triangle hides from a projector.
class Shadow {
public:
    using Triangle = std::array<glm::vec3, 3>;

    /// What lies less than `clearance` metres behind the triangle is not hidden by it.
    Shadow(const Triangle& corners, bool perspective, float clearance);

    bool covers(glm::vec3 point) const;
    /// Bit x is set if it covers texel x of the row.
    std::uint64_t coveredInRow(const TexelPositions& texels, int row) const;
    /// Whether their triangles share a corner, so that nothing shows between them.
    bool joins(const Shadow& other) const;

private:
    Triangle m_corners;
    std::array<glm::vec4, 4> m_planes; ///< Positive inside: three sides, and the triangle's own.
};

} // namespace mw
