#pragma once

#include "core/base/Lazy.h"

#include <QCache>
#include <QString>

#include <map>
#include <memory>

namespace mw {

/// Values made from files, by a key that includes the fileStamp. A value lives while anyone holds
/// it, and after that while it is among the most recent that fit the budget. Safe on any thread;
/// two that ask for one key share the work.
template <class Value>
class SourceCache {
public:
    explicit SourceCache(qsizetype budgetBytes) : m_recent(budgetBytes) {}

    /// A `make` that throws is tried again next time.
    template <class Make, class BytesOf>
    std::shared_ptr<const Value> get(const QString& key, const Make& make, const BytesOf& bytesOf)
    {
        const Entry entry = entryFor(key);
        const Value& value = entry->get(make);
        const std::scoped_lock lock(m_mutex);
        m_recent.insert(key, new Entry(entry), qsizetype(bytesOf(value)));
        return {entry, &value};
    }

private:
    using Entry = std::shared_ptr<Lazy<Value>>;

    Entry entryFor(const QString& key)
    {
        const std::scoped_lock lock(m_mutex);
        Entry entry = m_alive[key].lock();
        if (!entry) {
            entry = std::make_shared<Lazy<Value>>();
            m_alive[key] = entry;
            std::erase_if(m_alive, [](const auto& item) { return item.second.expired(); });
        }
        return entry;
    }

    std::mutex m_mutex;
    std::map<QString, std::weak_ptr<Lazy<Value>>> m_alive;
    QCache<QString, Entry> m_recent;
};

} // namespace mw
