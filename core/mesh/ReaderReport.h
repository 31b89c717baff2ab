#pragma once

#include "core/mesh/MeshImport.h"

namespace mw {

// How maskwright-mesh-reader answers: in two files of a folder that its caller names.

/// JSON: "cause" and "remedy" of a refusal; else "notes", and "metres_per_unit" and "z_up" where
/// the mesh's format states them.
constexpr const char* readerReportFile = "report.json";
/// encodeMesh, in the file's own units and axes, with texture paths as the file spells them.
constexpr const char* readerMeshFile = "mesh.bin";

/// The exit status of a reader that stopped itself because it was getting nowhere.
constexpr int readerGaveUp = 75;

} // namespace mw
