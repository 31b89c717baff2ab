#include "core/mesh/reader/Budget.h"

#include "core/mesh/ReaderReport.h"

#include <atomic>
#include <ctime>
#include <thread>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <sys/resource.h>
#endif

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

namespace mw {
namespace {

constexpr double baseSeconds = 5;
constexpr double secondsPerByte = 2e-6;
constexpr std::int64_t baseMemory = 384 << 20;
constexpr std::int64_t memoryPerByte = 200;

std::atomic<std::int64_t> bytesRead = 0;

void limitMemory([[maybe_unused]] std::int64_t bytes)
{
#ifdef _WIN32
    static const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limit{};
    limit.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limit.ProcessMemoryLimit = SIZE_T(bytes);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limit, sizeof limit);
    AssignProcessToJobObject(job, GetCurrentProcess());
#elif !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) &&                           \
    !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    // Not under a sanitizer, whose shadow memory alone is terabytes.
    rlimit limit{};
    getrlimit(RLIMIT_DATA, &limit);
    limit.rlim_cur = std::min(rlim_t(bytes), limit.rlim_max);
    setrlimit(RLIMIT_DATA, &limit);
#endif
}

} // namespace

void startBudget()
{
    std::thread([] {
        // The processor's time where the system counts it, so that a busy machine is not a hang.
        while (double(std::clock()) / CLOCKS_PER_SEC <
               baseSeconds + secondsPerByte * double(bytesRead)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        std::_Exit(readerGaveUp);
    }).detach();
    extendBudget(0);
}

void extendBudget(std::int64_t inputBytes)
{
    limitMemory(baseMemory + memoryPerByte * (bytesRead += inputBytes));
}

} // namespace mw
