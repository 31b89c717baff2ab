#include "ui/tools/ToolsUi.h"

namespace mw {

void installToolsUi(Workbench&) {}

} // namespace mw
