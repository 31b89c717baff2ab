#pragma once

#include "core/mesh/Mesh.h"

namespace mw {

// For a mesh in which every triangle still has three vertices of its own, in order.

/// Replaces each zero normal with the average of the faces about its position, in its part, that
/// turn less than `creaseDegrees` from its own. Returns whether there was any.
bool fillMissingNormals(Mesh& mesh, float creaseDegrees);

/// Merges the vertices that are alike, but none across a mirror line of UV set 0.
void shareVertices(Mesh& mesh);

} // namespace mw
