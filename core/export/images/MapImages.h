#pragma once

#include "core/document/TextureSet.h"
#include "core/export/images/ExportImage.h"
#include "core/mesh/Mesh.h"

namespace mw {

/// One of the character's own maps, as the viewport reads it. An alpha that is opaque everywhere
/// is dropped. Throws Error if its file is gone.
ExportImage mapImage(const std::shared_ptr<const Mesh>& mesh, const QString& map, TexelForm form);

ExportImage dampingImage(const TextureSet& set);

} // namespace mw
