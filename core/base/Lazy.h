#pragma once

#include <atomic>
#include <mutex>
#include <optional>

namespace mw {

/// A value made on first use. Any thread may ask; the others wait for the one that makes it.
template <class Value>
class Lazy {
public:
    template <class Make>
    const Value& get(const Make& make) const
    {
        if (!m_ready.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(m_mutex);
            if (!m_value) {
                m_value.emplace(make());
                m_ready.store(true, std::memory_order_release);
            }
        }
        return *m_value;
    }

private:
    mutable std::atomic<bool> m_ready = false;
    mutable std::mutex m_mutex;
    mutable std::optional<Value> m_value;
};

} // namespace mw
