#pragma once

#include "core/mesh/reader/SceneFile.h"

namespace mw {

/// Fills `mesh.materials` and `mesh.embeddedImages` with those that triangles use, in the file's
/// order, and renumbers `mesh.materialOf`, which holds the scene's indices. Throws Error.
void readMaterials(const SceneFile& file, Mesh& mesh);

} // namespace mw
