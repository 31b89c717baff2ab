#include "core/image/Decoders.h"

#include "core/base/Limits.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <cstring>

namespace mw {

void ImageSource::checkSize(std::int64_t width, std::int64_t height) const
{
    if (width < 1 || height < 1) {
        damaged(Text::tr("it has no size"));
    }
    if (std::max(width, height) > limits::imageSide) {
        throw Error(name,
                    Text::tr("The image is %1 x %2, over the limit of %3 texels a side.")
                        .arg(width)
                        .arg(height)
                        .arg(limits::imageSide),
                    Text::tr("Scale it down."));
    }
}

Picture ImageSource::allocate(std::int64_t width, std::int64_t height, int channels,
                              Depth depth) const
{
    checkSize(width, height);
    return {int(width), int(height), channels, depth};
}

const std::uint8_t* ImageSource::take(qint64& offset, qint64 count) const
{
    if (count < 0 || count > bytes.size() - offset) {
        cutShort();
    }
    offset += count;
    return reinterpret_cast<const std::uint8_t*>(bytes.constData()) + offset - count;
}

void ImageSource::damaged(const QString& detail) const
{
    throw Error(name, Text::tr("The image is damaged (%1).").arg(detail.simplified()),
                Text::tr("Save it again from the program that made it, or restore a copy."));
}

void ImageSource::cutShort() const
{
    damaged(Text::tr("it ends too soon"));
}

void ImageSource::unsupported(const QString& what) const
{
    throw Error(name, Text::tr("This image is %1, which Maskwright does not read.").arg(what),
                Text::tr("Save it as grey or RGB, at 8 or 16 bits a channel."));
}

Picture decodeJpeg(const ImageSource& source)
{
    // libjpeg fills what a short file lacks with grey and reports success, so look for the end
    // marker first. Segments are walked because a thumbnail inside one has markers of its own.
    constexpr int startOfScan = 0xDA;
    qint64 offset = 2;
    qint64 blocks = 0;
    for (int marker = 0; marker != startOfScan;) {
        while ((marker = *source.take(offset, 1)) == 0xFF) {
        }
        const int length = qFromBigEndian<quint16>(source.take(offset, 2)) - 2;
        const std::uint8_t* segment = source.take(offset, length);
        if (marker >= 0xC0 && marker <= 0xC2 && length >= 5) {
            const qint64 height = qFromBigEndian<quint16>(segment + 1);
            const qint64 width = qFromBigEndian<quint16>(segment + 3);
            source.checkSize(width, height);
            blocks = width * height / 64;
        }
    }
    const qint64 end = source.bytes.indexOf("\xFF\xD9", offset);
    if (end < 0 || (end - offset) * 8 < blocks) { // Huffman coding spends a bit or more a block.
        source.cutShort();
    }
    return decodeWithQt(source);
}

Picture decodeBmp(const ImageSource& source)
{
    // Qt leaves what a short file lacks unwritten, and reports success.
    qint64 offset = 0;
    const std::uint8_t* header = source.take(offset, 34);
    const auto field = [&](int at) { return qint64(qFromLittleEndian<qint32>(header + at)); };
    const auto half = [&](int at) { return qint64(qFromLittleEndian<quint16>(header + at)); };
    const bool isOs2 = field(14) == 12;
    const qint64 width = isOs2 ? half(18) : field(18);
    const qint64 height = isOs2 ? half(20) : std::abs(field(22));
    source.checkSize(width, height);
    const bool isRunLength = !isOs2 && (field(30) == 1 || field(30) == 2);
    const qint64 rowBytes =
        isRunLength ? width / 255 * 2 : (width * half(isOs2 ? 24 : 28) + 31) / 32 * 4;
    offset = 0;
    source.take(offset, std::max(field(10), 0LL) + rowBytes * height);
    return decodeWithQt(source);
}

Picture decodeWithQt(const ImageSource& source)
{
    [[maybe_unused]] static const bool limitIsOurs = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer;
    buffer.setData(source.bytes);
    QImageReader reader(&buffer);
    source.checkSize(reader.size().width(), reader.size().height());
    QImage image = reader.read();
    if (image.isNull()) {
        source.damaged(reader.errorString());
    }
    const int channels = image.format() == QImage::Format_Grayscale8 ? 1
                         : image.hasAlphaChannel()                   ? 4
                                                                     : 3;
    if (channels > 1) {
        image.convertTo(channels == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    }
    Picture picture = source.allocate(image.width(), image.height(), channels, Depth::Byte);
    for (int y = 0; y < picture.height(); ++y) {
        std::memcpy(picture.row(y), image.constScanLine(y), picture.rowBytes());
    }
    return picture;
}

} // namespace mw
