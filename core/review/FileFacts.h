#pragma once

#include "core/base/FileHash.h"
#include "core/library/MapAnalysis.h"

#include <map>
#include <mutex>

namespace mw {

/// Remembers something worked out from a file for as long as the file stays as it is. Any thread
/// may ask.
template <class Fact>
class FileFacts {
public:
    /// `alsoDependsOn` names whatever else the fact was made from.
    template <class Make>
    Fact get(const QString& path, const Make& make, const QString& alsoDependsOn = {})
    {
        const QString stamp = fileStamp(path) + alsoDependsOn;
        std::unique_lock lock(m_mutex);
        if (const auto known = m_facts.find(path);
            known != m_facts.end() && known->second.first == stamp) {
            return known->second.second;
        }
        lock.unlock();
        Fact fact = make();
        lock.lock();
        m_facts.insert_or_assign(path, std::pair(stamp, fact));
        return fact;
    }

private:
    std::mutex m_mutex;
    std::map<QString, std::pair<QString, Fact>> m_facts;
};

/// contentHash of the file; empty if it cannot be read.
QString fileHash(const QString& path);

/// Unset for no map, and for one that cannot be read.
std::optional<MapFacts> factsOf(const QString& map);

} // namespace mw
