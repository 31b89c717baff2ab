#pragma once

#include "app/Command.h"

namespace mw {

// One for each sub-command, each in its own file.

} // namespace mw
