#include "core/review/FileFacts.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/mesh/MeshHash.h"

namespace mw {

QString fileHash(const QString& path)
{
    try {
        return meshFileHash(path);
    } catch (const Error&) {
        return {};
    }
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
