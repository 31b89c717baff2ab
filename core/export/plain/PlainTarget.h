#pragma once

#include "core/export/Target.h"

namespace mw {

/// Masks, arrays in every form, a legend, and the shading source with its constants.
ExportTarget plainTarget();

} // namespace mw
