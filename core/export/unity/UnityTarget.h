#pragma once

#include "core/export/Target.h"
#include "core/export/unity/UnityProject.h"

namespace mw {

/// Textures with their import settings, shaders, and a material for each mesh material.
ExportTarget unityTarget(UnityPipeline pipeline);

} // namespace mw
