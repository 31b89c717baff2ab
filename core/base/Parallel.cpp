#include "core/base/Parallel.h"

#include "core/base/HandOff.h"

#include <QScopeGuard>

#undef emit // Qt's keyword is a function name in oneTBB.
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace mw {

void parallelFor(int count, const std::function<void(int)>& body, int grain)
{
    const auto run = [&](const tbb::blocked_range<int>& range) {
        for (int index = range.begin(); index < range.end(); ++index) {
            body(index);
        }
    };
    const tbb::blocked_range<int> all(0, count, size_t(grain));
    if (!all.is_divisible()) {
        run(all);
        return;
    }
    // Two addresses, so that no part seems to come after another.
    const void* start = &all;
    const void* end = &run;
    const auto runPart = [&](const tbb::blocked_range<int>& range) {
        takeOver(start);
        const QScopeGuard done([&] { handOver(end); });
        run(range);
    };
    handOver(start);
    const QScopeGuard joined([&] { takeOver(end); });
    // Isolated, or a waiting caller could pick up an outer task that wants the lock it holds.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(all, runPart); });
}

} // namespace mw
