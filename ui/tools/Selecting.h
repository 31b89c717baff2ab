#pragma once

#include "ui/tools/ToolSettings.h"
#include "ui/views/Pointer.h"

namespace mw {

class Workbench;

/// Shift adds, Ctrl subtracts and both intersect; with neither, the options bar decides.
SelectionMode selectionModeFor(const Pointer& pointer, const ToolOptions& options);

bool hasSelection(const Character& character);

/// The Select menu.
void addSelectActions(Workbench& workbench);

} // namespace mw
