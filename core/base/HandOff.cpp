#include "core/base/HandOff.h"

#include <QThreadPool>

#ifdef MASKWRIGHT_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>

// QProcess starts its child with a clone that shares memory. The sanitizer's own `clone` takes that
// for a fork, and wrecks the parent's state; this one replaces it.
extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);
extern "C" int passClone(int (*start)(void*), void* stack, int flags, void* argument, int* parentId,
                         void* storage, int* childId) asm("clone");
int passClone(int (*start)(void*), void* stack, int flags, void* argument, int* parentId,
              void* storage, int* childId)
{
    return __clone(start, stack, flags, argument, parentId, storage, childId);
}
#endif

namespace mw {
namespace {

class PoolTask : public QRunnable {
public:
    PoolTask(QThreadPool& pool, std::function<void()> task) : m_pool(pool), m_task(std::move(task))
    {
        handOver(this);
    }

    void run() override
    {
        takeOver(this);
        std::exchange(m_task, {})();
        handOver(&m_pool);
    }

private:
    QThreadPool& m_pool;
    std::function<void()> m_task;
};

/// Qt moves this into its event, which is the last that the sending thread does with it.
class QueuedCall {
public:
    explicit QueuedCall(std::function<void()> call) : m_call(std::move(call)) {}
    QueuedCall(QueuedCall&& other) noexcept : m_call(std::move(other.m_call)) { handOver(this); }
    ~QueuedCall() { takeOver(this); }

    void operator()() const
    {
        takeOver(this);
        m_call();
    }

private:
    std::function<void()> m_call;
};

} // namespace

void startOn(QThreadPool& pool, std::function<void()> task)
{
    pool.start(new PoolTask(pool, std::move(task)));
}

void waitFor(QThreadPool& pool)
{
    pool.waitForDone();
    takeOver(&pool);
}

void callOnThreadOf(QObject* receiver, std::function<void()> call)
{
    QMetaObject::invokeMethod(receiver, QueuedCall(std::move(call)));
}

void handOver([[maybe_unused]] const void* address)
{
#ifdef MASKWRIGHT_THREAD_SANITIZER
    __tsan_release(const_cast<void*>(address));
#endif
}

void takeOver([[maybe_unused]] const void* address)
{
#ifdef MASKWRIGHT_THREAD_SANITIZER
    __tsan_acquire(const_cast<void*>(address));
#endif
}

} // namespace mw
