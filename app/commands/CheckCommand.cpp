#include "app/Commands.h"

namespace mw {

void declareCheckCommand(Command&) {}

} // namespace mw
