#include "tests/benchmarks/Results.h"

namespace mw::bench {

void programWorkloads(Results&) {}

} // namespace mw::bench
