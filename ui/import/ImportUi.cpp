#include "ui/import/ImportUi.h"

namespace mw {

void installImportUi(Workbench&) {}

} // namespace mw
