#pragma once

#include "core/image/Image.h"
#include "core/mesh/Mesh.h"

namespace mw {

/// What a mesh material's base maps look like, blurred so that a weave or a scratch is lost.
class BaseLook {
public:
    /// Throws Error.
    BaseLook(const Mesh& mesh, const BaseMaps& maps);

    /// sRGB, 0..1.
    glm::vec3 colorAt(glm::vec2 uv) const;
    /// Colour and metalness as a point; two that are 0.02 apart just differ.
    glm::vec4 lookAt(glm::vec2 uv) const;

private:
    FloatImage m_colors;
    FloatImage m_looks;
};

} // namespace mw
