#pragma once

#include <functional>

namespace mw {

/// Calls `body(0..count-1)` on all cores and rethrows what it throws. `grain` is how many calls
/// are worth waking a thread for; fewer run on the caller's thread. Safe to call under a lock.
void parallelFor(int count, const std::function<void(int)>& body, int grain = 1);

} // namespace mw
