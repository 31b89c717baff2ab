#include "app/Commands.h"

namespace mw {

void declareReloadCommand(Command&) {}

} // namespace mw
