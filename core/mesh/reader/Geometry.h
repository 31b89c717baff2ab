#pragma once

#include "core/mesh/reader/SceneFile.h"

namespace mw {

/// Every face of the scene, posed and triangulated, with three vertices of its own for each
/// triangle. A normal or tangent that the file lacks is zero. `materialOf` holds the scene's
/// indices. Adds what it repaired to `notes`. Throws Error.
Mesh readTriangles(const SceneFile& file, QStringList& notes);

} // namespace mw
