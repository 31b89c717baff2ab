#pragma once

#include <functional>

class QObject;
class QThreadPool;

/// Qt's ways of passing work between threads, in forms that ThreadSanitizer can follow. It cannot
/// see the locks inside a prebuilt library, and would take each hand-off for a race.
namespace mw {

void startOn(QThreadPool& pool, std::function<void()> task);
/// Returns once every task has run and let go of what it captured.
void waitFor(QThreadPool& pool);

/// Calls `call` on the thread of `receiver`, unless that is destroyed first; at once, if this is
/// that thread.
void callOnThreadOf(QObject* receiver, std::function<void()> call);

/// Tell ThreadSanitizer that what a thread did before `handOver` precedes what another does after
/// `takeOver` of the same address. They do not make it so, and do nothing in other builds.
void handOver(const void* address);
void takeOver(const void* address);

} // namespace mw
