#include "app/Commands.h"

namespace mw {

void declareDiffCommand(Command&) {}

} // namespace mw
