#pragma once

#include "core/image/Image.h"
#include "core/mesh/Mesh.h"

#include <memory>

namespace mw {

/// A base map, from its file or from inside the mesh; null for an empty name. While the file is
/// unchanged, recent callers get the same pointer. Safe on any thread. Throws Error.
std::shared_ptr<const Rgba8Image> loadBaseImage(const Mesh& mesh, const QString& map);

} // namespace mw
