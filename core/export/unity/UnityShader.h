#pragma once

#include "core/export/engine/EngineShader.h"
#include "core/export/unity/UnityProject.h"

namespace mw {

/// The text of a self-contained .shader for URP or the Built-in pipeline.
QString unityShader(const EngineShader& shader, UnityPipeline pipeline);

} // namespace mw
