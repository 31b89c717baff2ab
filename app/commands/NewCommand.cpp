#include "app/Commands.h"

namespace mw {

void declareNewCommand(Command&) {}

} // namespace mw
