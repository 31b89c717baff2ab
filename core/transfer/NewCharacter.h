#pragma once

#include "core/document/Character.h"

namespace mw {

/// An unpainted character on a mesh that was read from `meshPath`. Its library's path is left
/// empty. Throws Error for a bad size or UV channel.
Character characterFromMesh(ImportedMesh imported, const QString& meshPath, const Library& library,
                            int maskSize, int uvChannel);

/// Throws an Error about `file` if the mesh lacks the channel, or is too large to save.
std::shared_ptr<const Surface> surfaceOf(Mesh mesh, int uvChannel, const QString& file);

} // namespace mw
