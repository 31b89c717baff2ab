#include "app/Commands.h"

namespace mw {

void declareDemoCommand(Command&) {}

} // namespace mw
