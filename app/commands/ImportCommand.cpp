#include "app/Commands.h"

namespace mw {

void declareImportCommand(Command&) {}

} // namespace mw
