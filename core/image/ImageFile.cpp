#include "core/image/ImageFile.h"

#include "core/base/Parallel.h"
#include "core/image/Picture.h"
#include "core/image/RowWriters.h"

#include <QBuffer>

#include <cstring>

namespace mw {
namespace {

Rgba8Image widened(const Picture& picture)
{
    Rgba8Image image(picture.width(), picture.height());
    parallelFor(
        image.height, [&](int y) { picture.read(0, y, image.width, &image.at(0, y)); }, 128);
    return image;
}

template <class Texel>
QByteArray encode(const Image<Texel>& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto copyRow = [&](int y, std::uint8_t* row) {
        std::memcpy(row, &image.at(0, y), size_t(image.width) * sizeof(Texel));
    };
    writePng(buffer, Rows<std::uint8_t>{image.width, image.height, sizeof(Texel), copyRow});
    return buffer.data();
}

} // namespace

Rgba8Image readRgba8(const QString& path)
{
    return widened(readPicture(path));
}

Rgba8Image decodeRgba8(const QByteArray& bytes, const QString& name)
{
    return widened(decodePicture(bytes, name));
}

QByteArray encodePng(const Rgba8Image& image)
{
    return encode(image);
}

QByteArray encodePng(const GreyImage& image)
{
    return encode(image);
}

} // namespace mw
