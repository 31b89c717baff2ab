#pragma once

#include "core/mesh/Mesh.h"

namespace mw {

/// Twice the signed area of a triangle in UV space: negative where the texture is mirrored.
inline float uvWinding(glm::vec2 a, glm::vec2 b, glm::vec2 c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// One unit tangent a vertex, by MikkTSpace's rules. A vertex that mirrored and unmirrored
/// triangles share, as no imported one does in UV set 0, follows the last of them.
std::vector<glm::vec4> computeTangents(const Mesh& mesh, int uvChannel);

} // namespace mw
