#pragma once

#include <cstdint>

namespace mw {

// The reader's process may take time and memory in proportion to what it has read. So a file that
// loops for ever, or a small one that claims to be huge, is stopped and a large one is not.

/// Past its time the process exits with readerGaveUp; past its memory, allocation fails.
void startBudget();
/// Call on the main thread.
void extendBudget(std::int64_t inputBytes);

} // namespace mw
