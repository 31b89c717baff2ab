#pragma once

#include "core/review/Shot.h"

namespace mw {

/// Takes pictures with no window. Its copies share one renderer, which starts at the first shot.
Photographer makePhotographer();

} // namespace mw
