#include "ui/library/LibraryUi.h"

namespace mw {

void installLibraryUi(Workbench&) {}

} // namespace mw
