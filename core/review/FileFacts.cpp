#include "core/review/FileFacts.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/mesh/MeshHash.h"

namespace mw {

QString fileHash(const QString& path)
{
    static FileFacts<QString> hashes;
    try {
        // A .gltf's own time stamp says nothing of its buffers.
        return path.endsWith(".gltf", Qt::CaseInsensitive)
                   ? QString(meshFileHash(path))
                   : hashes.get(path, [&] { return QString(contentHash(readFile(path))); });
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
