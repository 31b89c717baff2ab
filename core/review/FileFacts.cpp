#include "core/review/FileFacts.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

namespace mw {

QString fileHash(const QString& path)
{
    static FileFacts<QString> hashes;
    return hashes.get(path, [&] {
        try {
            return QString(contentHash(readFile(path)));
        } catch (const Error&) {
            return QString();
        }
    });
}

std::optional<MapFacts> factsOf(const QString& map)
{
    try {
        return namesFile(map) ? std::optional(inspectMap(map)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace mw
