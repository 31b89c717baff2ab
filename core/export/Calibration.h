#pragma once

#include "core/export/Export.h"

namespace mw {

/// Exports a material for the engine's own quad or plane, with a picture of how it must look:
/// sixteen numbered slices in reading order, each with an arrow that points up and a raised dome.
/// One look confirms slice order, orientation and the green channel.
ExportResult exportCalibration(const ExportSettings& settings, const Progress& progress = {});

} // namespace mw
