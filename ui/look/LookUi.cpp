#include "ui/look/LookUi.h"

namespace mw {

void installLookUi(Workbench&) {}

} // namespace mw
