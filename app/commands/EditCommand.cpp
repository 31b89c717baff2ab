#include "app/Commands.h"

namespace mw {

void declareEditCommand(Command&) {}

} // namespace mw
