#pragma once

#include "core/export/engine/EngineShader.h"
#include "core/export/folder/OutputFile.h"

namespace mw {

/// The least offset and the span of a set's displacement, in metres.
constexpr const char* reachVector = "MwReach";

// Each adds to `files` the bodies of the Custom nodes, and a description from which the import
// script builds the asset. It returns the description's path.

QString addUnrealMaster(std::vector<OutputFile>& files, const EngineShader& shader);
/// The detail step alone, as a material function with the master's parameters.
QString addUnrealFunction(std::vector<OutputFile>& files, const EngineShader& shader);

} // namespace mw
