#include "core/document/BaseImages.h"

#include "core/base/Error.h"
#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/image/ImageFile.h"
#include "core/image/Picture.h"
#include "core/image/SourceCache.h"

namespace mw {

std::shared_ptr<const Rgba8Image> loadBaseImage(const Mesh& mesh, const QString& map)
{
    static SourceCache<Rgba8Image> cache(128 << 20);
    const auto bytesOf = [](const Rgba8Image& image) {
        return image.texels.size() * sizeof(Rgba8);
    };
    if (map.isEmpty()) {
        return nullptr;
    }
    if (namesFile(map)) {
        return cache.get(fileStamp(map), [&] { return readRgba8(map); }, bytesOf);
    }
    const auto embedded = mesh.embeddedImages.find(map);
    if (embedded == mesh.embeddedImages.end()) {
        throw Error(map, Text::tr("The mesh no longer holds this image."),
                    Text::tr("Choose another base map."));
    }
    const QByteArray& bytes = embedded->second;
    return cache.get(contentHash(bytes), [&] { return decodeRgba8(bytes, map); }, bytesOf);
}

} // namespace mw
