#pragma once

#include <exception>
#include <functional>

namespace mw {

/// Unwinds long work that the user gave up on.
class Cancelled : public std::exception {};

/// How long work reports, from any thread, and learns that it should stop.
class Progress {
public:
    /// Takes the share done, 0..1; returns false to cancel.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Throws Cancelled.
    void report(double done) const
    {
        if (m_listener && !m_listener(done)) {
            throw Cancelled();
        }
    }

    /// The progress of a stage that spans `from`..`to` of this work.
    Progress stage(double from, double to) const
    {
        return Progress([listener = m_listener, from, to](double done) {
            return !listener || listener(from + (to - from) * done);
        });
    }

private:
    Listener m_listener;
};

} // namespace mw
