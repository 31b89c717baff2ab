#include "app/Commands.h"

namespace mw {

void declareRenderCommand(Command&) {}

} // namespace mw
