#include "app/Commands.h"

namespace mw {

void declareExportCommand(Command&) {}

} // namespace mw
