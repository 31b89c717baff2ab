#include "core/image/Decoders.h"

#include <QtEndian>

#include <bit>
#include <cstring>

namespace mw {
namespace {

enum Mode { Grey = 1, Rgb = 3 };

/// Reads the flattened picture at the end of a Photoshop file.
class PsdReader {
public:
    explicit PsdReader(const ImageSource& source) : m_source(source) {}

    Picture read()
    {
        m_offset = 4;
        m_isLarge = number<quint16>() == 2;
        m_source.take(m_offset, 6);
        const int storedChannels = number<quint16>();
        const qint64 height = number<quint32>();
        const qint64 width = number<quint32>();
        const int bits = number<quint16>();
        const int mode = number<quint16>();
        const int colors = mode == Rgb ? 3 : 1;
        if ((mode != Grey && mode != Rgb) || (bits != 8 && bits != 16 && bits != 32)) {
            m_source.unsupported(Text::tr("a PSD in CMYK, Lab, indexed or bitmap mode"));
        }
        if (storedChannels < colors) {
            m_source.damaged(Text::tr("it lacks a channel"));
        }
        m_source.take(m_offset, number<quint32>()); // The palette.
        checkResources();
        const bool isTransparent = skipLayers();

        Picture picture = m_source.allocate(width, height, std::min(storedChannels, colors + 1),
                                            Depth(std::countr_zero(unsigned(bits / 8))));
        readPlanes(picture, storedChannels);
        if (isTransparent && picture.hasAlpha()) {
            if (picture.depth() == Depth::Byte) {
                removeWhiteMatte<std::uint8_t>(picture);
            } else if (picture.depth() == Depth::Word) {
                removeWhiteMatte<std::uint16_t>(picture);
            }
        }
        return picture;
    }

private:
    template <class Number>
    Number number()
    {
        return qFromBigEndian<Number>(m_source.take(m_offset, sizeof(Number)));
    }

    qint64 length() { return m_isLarge ? number<qint64>() : number<quint32>(); }

    /// Without "Maximize Compatibility" the flattened picture is a blank stand-in.
    void checkResources()
    {
        constexpr int versionInfo = 1057;
        const qint64 size = number<quint32>();
        const qint64 end = m_offset + size;
        while (m_offset + 12 <= end) {
            m_source.take(m_offset, 4);
            const int id = number<quint16>();
            m_source.take(m_offset, number<quint8>() | 1); // A name, padded to an even length.
            const qint64 bytes = number<quint32>();
            const std::uint8_t* data = m_source.take(m_offset, bytes + bytes % 2);
            if (id == versionInfo && bytes > 4 && data[4] == 0) {
                throw Error(m_source.name, Text::tr("The PSD holds no flattened picture."),
                            Text::tr("Save it with \"Maximize Compatibility\" on."));
            }
        }
        m_offset = end;
    }

    /// Returns whether the first extra channel is the picture's transparency, which a negative
    /// layer count says. Otherwise it is a saved alpha channel, with the colour whole beneath it.
    bool skipLayers()
    {
        const qint64 size = length();
        const qint64 start = m_offset;
        const bool isTransparent = size > 10 && length() > 0 && number<qint16>() < 0;
        m_offset = start;
        m_source.take(m_offset, size);
        return isTransparent;
    }

    void readPlanes(Picture& picture, int storedChannels)
    {
        const int compression = number<quint16>();
        if (compression > 1) {
            m_source.unsupported(Text::tr("a PSD with ZIP compression"));
        }
        if (compression == 1) { // The packed size of each row, which unpacking does not need.
            m_source.take(m_offset,
                          qint64(storedChannels) * picture.height() * (m_isLarge ? 4 : 2));
        }
        const size_t sampleBytes = picture.sampleBytes();
        const size_t texelBytes = sampleBytes * size_t(picture.channels());
        std::vector<std::uint8_t> line(size_t(picture.width()) * sampleBytes);
        for (size_t channel = 0; channel < size_t(picture.channels()); ++channel) {
            for (int y = 0; y < picture.height(); ++y) {
                const std::uint8_t* stored =
                    compression == 1 ? unpack(line) : m_source.take(m_offset, std::ssize(line));
                std::uint8_t* target = picture.row(y) + channel * sampleBytes;
                for (int x = 0; x < picture.width(); ++x) {
                    if (sampleBytes == 1) {
                        *target = *stored;
                    } else if (sampleBytes == 2) {
                        qFromBigEndian<quint16>(stored, 1, target);
                    } else {
                        qFromBigEndian<quint32>(stored, 1, target);
                    }
                    stored += sampleBytes;
                    target += texelBytes;
                }
            }
        }
    }

    /// One row of PackBits.
    const std::uint8_t* unpack(std::vector<std::uint8_t>& line)
    {
        for (size_t filled = 0; filled < line.size();) {
            const int code = number<quint8>();
            const auto count = size_t(code < 128 ? code + 1 : code == 128 ? 0 : 257 - code);
            if (count > line.size() - filled) {
                m_source.damaged(mw::Text::tr("a row is too long"));
            }
            if (code < 128) {
                std::memcpy(&line[filled], m_source.take(m_offset, qint64(count)), count);
            } else if (count > 0) {
                std::memset(&line[filled], number<quint8>(), count);
            }
            filled += count;
        }
        return line.data();
    }

    /// Photoshop flattens transparent texels onto white. Other programs do not, which shows as a
    /// texel darker than its share of white.
    template <class Sample>
    static void removeWhiteMatte(Picture& picture)
    {
        constexpr std::int64_t white = std::numeric_limits<Sample>::max();
        const auto forColors = [&](const auto& visit) {
            const int colors = picture.channels() - 1;
            auto* texel = reinterpret_cast<Sample*>(picture.row(0));
            for (qint64 left = qint64(picture.width()) * picture.height(); left > 0; --left) {
                for (int channel = 0; channel < colors; ++channel) {
                    visit(texel[channel], texel[channel] - white + texel[colors], texel[colors]);
                }
                texel += picture.channels();
            }
        };
        std::int64_t least = 0;
        forColors([&](Sample&, std::int64_t own, std::int64_t) { least = std::min(least, own); });
        if (least > -white / 64) {
            forColors([&](Sample& color, std::int64_t own, std::int64_t alpha) {
                if (alpha > 0) {
                    color = Sample((std::max<std::int64_t>(own, 0) * white + alpha / 2) / alpha);
                }
            });
        }
    }

    const ImageSource& m_source;
    qint64 m_offset = 0;
    bool m_isLarge = false; ///< A PSB file, in which some lengths are twice as wide.
};

} // namespace

Picture decodePsd(const ImageSource& source)
{
    return PsdReader(source).read();
}

} // namespace mw
