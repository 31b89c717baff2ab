#pragma once

#include "core/export/Target.h"

namespace mw {

/// Lossless pictures, Custom node bodies, and the script that makes assets of them in the editor.
ExportTarget unrealTarget();

} // namespace mw
