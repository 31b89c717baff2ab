#pragma once

#include "core/document/Character.h"

namespace mw {

/// Makes the look-ups that the first stroke, fill or pick would otherwise wait for. For a worker
/// thread; next to free once done.
void warmUp(const Character& character);

} // namespace mw
