#include "core/image/Decoders.h"

#include <QBuffer>
#include <QFloat16>

#include <tiffio.h>

#include <cstring>

namespace mw {
namespace {

using TiffPointer = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

TiffPointer openTiff(QBuffer& buffer)
{
    [[maybe_unused]] static const bool isQuiet =
        (TIFFSetErrorHandler(nullptr), TIFFSetWarningHandler(nullptr), true);
    const auto read = [](thandle_t device, void* target, tmsize_t count) {
        return tmsize_t(static_cast<QBuffer*>(device)->read(static_cast<char*>(target), count));
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) {
        auto& device = *static_cast<QBuffer*>(handle);
        const toff_t to = offset + toff_t(whence == SEEK_SET   ? 0
                                          : whence == SEEK_CUR ? device.pos()
                                                               : device.size());
        return to <= toff_t(device.size()) && device.seek(qint64(to)) ? to : toff_t(-1);
    };
    const auto size = [](thandle_t device) {
        return toff_t(static_cast<QBuffer*>(device)->size());
    };
    const auto close = [](thandle_t) { return 0; };
    return {TIFFClientOpen("", "rm", &buffer, read, read, seek, close, size, nullptr, nullptr),
            TIFFClose};
}

template <class Value>
Value field(TIFF* tiff, std::uint32_t tag)
{
    Value value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// Strips and tiles are both rectangles of samples, of all channels or of one.
void readBlocks(const ImageSource& source, TIFF* tiff, Picture& picture)
{
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const bool isPlanar = field<quint16>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const auto width = size_t(picture.width());
    const auto height = size_t(picture.height());
    const size_t blockWidth = isTiled ? field<quint32>(tiff, TIFFTAG_TILEWIDTH) : width;
    const size_t blockHeight =
        isTiled ? field<quint32>(tiff, TIFFTAG_TILELENGTH)
                : std::min<size_t>(field<quint32>(tiff, TIFFTAG_ROWSPERSTRIP), height);
    source.checkSize(qint64(blockWidth), qint64(blockHeight));

    const size_t storedBytes = field<quint16>(tiff, TIFFTAG_BITSPERSAMPLE) / 8;
    const size_t stride =
        storedBytes * (isPlanar ? 1 : field<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL));
    const size_t sampleBytes = picture.sampleBytes();
    const auto channels = size_t(picture.channels());
    const auto copyTexel = [&](const std::uint8_t* from, std::uint8_t* to) {
        const size_t samples = isPlanar ? 1 : channels;
        if (storedBytes == sampleBytes) {
            std::memcpy(to, from, samples * sampleBytes);
        } else {
            qFloatFromFloat16(reinterpret_cast<float*>(to), reinterpret_cast<const qfloat16*>(from),
                              qsizetype(samples));
        }
    };

    const size_t blockBytes = blockWidth * blockHeight * stride;
    const auto block = std::make_unique_for_overwrite<std::uint8_t[]>(blockBytes);
    const auto readBlock = isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    std::uint32_t index = 0;
    for (size_t plane = 0; plane < (isPlanar ? channels : 1); ++plane) {
        for (size_t top = 0; top < height; top += blockHeight) {
            for (size_t left = 0; left < width; left += blockWidth) {
                const size_t rows = std::min(blockHeight, height - top);
                if (readBlock(tiff, index++, block.get(), tmsize_t(blockBytes)) <
                    tmsize_t(rows * blockWidth * stride)) {
                    source.cutShort();
                }
                for (size_t y = 0; y < rows; ++y) {
                    std::uint8_t* row = picture.row(int(top + y));
                    for (size_t x = 0; x < std::min(blockWidth, width - left); ++x) {
                        copyTexel(&block[(y * blockWidth + x) * stride],
                                  row + ((left + x) * channels + plane) * sampleBytes);
                    }
                }
            }
        }
    }
}

} // namespace

Picture decodeTiff(const ImageSource& source)
{
    QBuffer buffer;
    buffer.setData(source.bytes);
    buffer.open(QIODevice::ReadOnly);
    const TiffPointer file = openTiff(buffer);
    TIFF* tiff = file.get();
    if (!tiff) {
        source.damaged(Text::tr("its header cannot be read"));
    }
    const int bits = field<quint16>(tiff, TIFFTAG_BITSPERSAMPLE);
    const int samples = field<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL);
    const int format = field<quint16>(tiff, TIFFTAG_SAMPLEFORMAT);
    const int photometric = field<quint16>(tiff, TIFFTAG_PHOTOMETRIC);
    const int colors = photometric == PHOTOMETRIC_RGB ? 3 : 1;
    const bool isFloat = format == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32);
    const bool isInteger = format == SAMPLEFORMAT_UINT && (bits == 8 || bits == 16);
    if (!isFloat && !isInteger && bits >= 8) {
        source.unsupported(Text::tr("a TIFF of signed or %1-bit samples").arg(bits));
    }
    // Qt reads palettes and the rarer layouts, but multiplies colour by alpha, which ruins data.
    constexpr int mostChannels = 56; // Photoshop's limit.
    if (bits < 8 || samples < colors || samples > mostChannels ||
        (photometric != PHOTOMETRIC_RGB && photometric != PHOTOMETRIC_MINISBLACK)) {
        return decodeWithQt(source);
    }
    Picture picture =
        source.allocate(field<quint32>(tiff, TIFFTAG_IMAGEWIDTH),
                        field<quint32>(tiff, TIFFTAG_IMAGELENGTH), std::min(samples, colors + 1),
                        isFloat      ? Depth::Float
                        : bits == 16 ? Depth::Word
                                     : Depth::Byte);
    readBlocks(source, tiff, picture);
    if (field<quint16>(tiff, TIFFTAG_ORIENTATION) == ORIENTATION_BOTLEFT) {
        for (int y = 0; y < picture.height() / 2; ++y) {
            std::swap_ranges(picture.row(y), picture.row(y + 1),
                             picture.row(picture.height() - 1 - y));
        }
    }
    return picture;
}

} // namespace mw
