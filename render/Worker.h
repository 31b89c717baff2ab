#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>

namespace mw {

/// One thread that runs tasks in order. Destroying it waits for those that were posted.
class Worker {
public:
    std::future<void> post(std::function<void()> task)
    {
        const std::scoped_lock lock(m_mutex);
        m_wake.notify_one();
        return m_tasks.emplace_back(std::move(task)).get_future();
    }

private:
    void run(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        while (m_wake.wait(lock, stop, [&] { return !m_tasks.empty(); })) {
            std::packaged_task<void()> task = std::move(m_tasks.front());
            m_tasks.pop_front();
            lock.unlock();
            task();
            lock.lock();
        }
    }

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<std::packaged_task<void()>> m_tasks;
    std::jthread m_thread{[this](const std::stop_token& stop) { run(stop); }};
};

} // namespace mw
