#pragma once

#include "core/export/engine/EngineMaterial.h"
#include "core/export/images/ArrayImages.h"

namespace mw {

class UnityYaml;

/// The TextureImporter block of a new .meta.
QByteArray textureImporter(TextureKind kind, AtlasGrid grid);

/// Sets the keys without which the shader would read wrong values, and leaves those that only
/// trade quality for memory. False if the .meta is not a texture's.
bool requireTextureSettings(UnityYaml& meta, TextureKind kind, AtlasGrid grid);

} // namespace mw
