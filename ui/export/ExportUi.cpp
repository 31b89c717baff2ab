#include "ui/export/ExportUi.h"

namespace mw {

void installExportUi(Workbench&) {}

} // namespace mw
