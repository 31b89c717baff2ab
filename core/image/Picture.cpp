#include "core/image/Picture.h"

#include "core/base/Files.h"
#include "core/image/Decoders.h"

#include <cmath>
#include <cstring>

namespace mw {
namespace {

const QStringList imageSuffixes = {"png", "jpg", "jpeg", "tga",  "tif", "tiff",
                                   "psd", "psb", "exr",  "webp", "bmp"};

float toUnit(std::uint8_t sample)
{
    return float(sample) / 255;
}

float toUnit(std::uint16_t sample)
{
    return float(sample) / 65535;
}

float toUnit(float sample)
{
    return std::isfinite(sample) ? sample : sample > 0 ? 1.0f : 0.0f;
}

std::uint8_t toByte(std::uint8_t sample)
{
    return sample;
}

std::uint8_t toByte(std::uint16_t sample)
{
    return std::uint8_t((sample + 128) / 257);
}

std::uint8_t toByte(float sample)
{
    return std::uint8_t(std::lround(std::clamp(toUnit(sample), 0.0f, 1.0f) * 255));
}

template <int Channels, class Sample, class Texel, class Convert>
void widen(const Sample* source, int count, Texel* target, const Convert& convert)
{
    const auto opaque = convert(1.0f);
    for (int x = 0; x < count; ++x, source += Channels) {
        target[x] = {convert(source[0]), convert(source[Channels < 3 ? 0 : 1]),
                     convert(source[Channels < 3 ? 0 : 2]),
                     Channels % 2 == 0 ? convert(source[Channels - 1]) : opaque};
    }
}

template <class Texel, class Convert>
void readTexels(const Picture& picture, int x, int y, int count, Texel* target,
                const Convert& convert)
{
    const auto from = [&]<class Sample>(const Sample* row) {
        const Sample* first = row + std::ptrdiff_t(x) * picture.channels();
        switch (picture.channels()) {
        case 1:
            return widen<1>(first, count, target, convert);
        case 2:
            return widen<2>(first, count, target, convert);
        case 3:
            return widen<3>(first, count, target, convert);
        default:
            return widen<4>(first, count, target, convert);
        }
    };
    switch (picture.depth()) {
    case Depth::Byte:
        return from(picture.row(y));
    case Depth::Word:
        return from(reinterpret_cast<const std::uint16_t*>(picture.row(y)));
    case Depth::Float:
        return from(reinterpret_cast<const float*>(picture.row(y)));
    }
}

} // namespace

Picture::Picture(int width, int height, int channels, Depth depth)
    : m_width(width),
      m_height(height),
      m_channels(channels),
      m_depth(depth),
      m_samples(std::make_unique_for_overwrite<std::uint8_t[]>(rowBytes() * size_t(height)))
{
}

Picture::Picture(const Rgba8Image& image) : Picture(image.width, image.height, 4, Depth::Byte)
{
    std::memcpy(m_samples.get(), image.texels.data(), image.texels.size() * sizeof(Rgba8));
}

void Picture::read(int x, int y, int count, glm::vec4* target) const
{
    readTexels(*this, x, y, count, target, [](auto sample) { return toUnit(sample); });
}

void Picture::read(int x, int y, int count, Rgba8* target) const
{
    readTexels(*this, x, y, count, target, [](auto sample) { return toByte(sample); });
}

glm::vec4 Picture::at(int x, int y) const
{
    glm::vec4 texel;
    read(x, y, 1, &texel);
    return texel;
}

Picture readPicture(const QString& path)
{
    // The largest image within the limits, as uncompressed floats, and room for a PSD's layers.
    constexpr qint64 maxBytes = qint64(8) << 30;
    return decodePicture(readFile(path, maxBytes), path);
}

Picture decodePicture(const QByteArray& bytes, const QString& name)
{
    const ImageSource source{bytes, name};
    if (bytes.startsWith("\x89PNG")) {
        return decodePng(source);
    }
    if (bytes.startsWith("\xFF\xD8\xFF")) {
        return decodeJpeg(source);
    }
    if (bytes.startsWith("8BPS")) {
        return decodePsd(source);
    }
    if (bytes.startsWith("v/1\x01")) {
        return decodeExr(source);
    }
    if (bytes.startsWith("II") || bytes.startsWith("MM")) {
        return decodeTiff(source);
    }
    if (bytes.startsWith("BM")) {
        return decodeBmp(source);
    }
    if (bytes.startsWith("RIFF")) {
        return decodeWithQt(source);
    }
    if (isTga(bytes)) { // Last, since the format has no signature.
        return decodeTga(source);
    }
    if (bytes.startsWith("version https://git-lfs")) {
        throw Error(name, Text::tr("This is a Git LFS pointer, not the image itself."),
                    Text::tr("Run \"git lfs pull\"."));
    }
    throw Error(name, Text::tr("This is not an image that Maskwright reads, or it is damaged."),
                Text::tr("Save it as PNG, JPEG, TGA, TIFF, PSD or EXR."));
}

bool isImageFile(const QString& path)
{
    return imageSuffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString imageFilePatterns()
{
    return "*." + imageSuffixes.join(" *.");
}

} // namespace mw
