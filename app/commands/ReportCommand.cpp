#include "app/Commands.h"

namespace mw {

void declareReportCommand(Command&) {}

} // namespace mw
