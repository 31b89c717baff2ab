#include "app/Commands.h"

namespace mw {

void declareInfoCommand(Command&) {}

} // namespace mw
