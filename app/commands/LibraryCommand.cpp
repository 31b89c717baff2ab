#include "app/Commands.h"

namespace mw {

void declareLibraryCommand(Command&) {}

} // namespace mw
