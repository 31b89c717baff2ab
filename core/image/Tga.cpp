#include "core/image/Decoders.h"
#include "core/image/RowWriters.h"

#include <QIODevice>
#include <QtEndian>

#include <array>
#include <cstring>
#include <span>

namespace mw {
namespace {

struct Header {
    enum Kind { Mapped = 1, TrueColor = 2, Grey = 3, RunLength = 8 };
    enum Descriptor { AlphaBits = 0x0F, RightToLeft = 0x10, TopFirst = 0x20 };
    static constexpr int size = 18;

    explicit Header(const void* start)
    {
        const auto* bytes = static_cast<const std::uint8_t*>(start);
        idBytes = bytes[0];
        mapType = bytes[1];
        kind = bytes[2] & ~RunLength;
        isRunLength = (bytes[2] & RunLength) != 0;
        mapFirst = qFromLittleEndian<quint16>(bytes + 3);
        mapCount = mapType == 1 ? qFromLittleEndian<quint16>(bytes + 5) : 0;
        mapBits = bytes[7];
        width = qFromLittleEndian<quint16>(bytes + 12);
        height = qFromLittleEndian<quint16>(bytes + 14);
        bits = bytes[16];
        descriptor = bytes[17];
    }

    int idBytes, mapType, kind, mapFirst, mapCount, mapBits, width, height, bits, descriptor;
    bool isRunLength;
};

constexpr int longestPacket = 128;

bool isColorDepth(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/// The attribute bit of a 16-bit colour is left out: programs disagree on what it means.
Rgba8 colorAt(const std::uint8_t* stored, int bits)
{
    if (bits > 16) {
        return {stored[2], stored[1], stored[0], bits == 32 ? stored[3] : 255};
    }
    const int packed = qFromLittleEndian<quint16>(stored);
    const auto widen = [&](int shift) { return (((packed >> shift) & 31) * 255 + 15) / 31; };
    return {widen(10), widen(5), widen(0), 255};
}

/// Some programs write 32 bits, declare no alpha, and leave the spare byte zero.
void fillUnusedAlpha(Picture& picture)
{
    const std::span samples(picture.row(0), picture.rowBytes() * size_t(picture.height()));
    for (size_t alpha = 3; alpha < samples.size(); alpha += 4) {
        if (samples[alpha] != 0) {
            return;
        }
    }
    for (size_t alpha = 3; alpha < samples.size(); alpha += 4) {
        samples[alpha] = 255;
    }
}

template <int Channels>
void appendPackets(const std::uint8_t* row, int width, QByteArray& target)
{
    const auto texel = [&](int x) { return row + std::ptrdiff_t(x) * Channels; };
    const auto repeats = [&](int x) {
        return x + 1 < width && std::memcmp(texel(x), texel(x + 1), Channels) == 0;
    };
    for (int x = 0; x < width;) {
        const bool isRun = repeats(x);
        int count = 1;
        while (count < longestPacket && x + count < width &&
               (isRun ? repeats(x + count - 1) : !repeats(x + count))) {
            ++count;
        }
        target.append(char((isRun ? 0x80 : 0) | (count - 1)));
        target.append(reinterpret_cast<const char*>(texel(x)),
                      qsizetype(isRun ? 1 : count) * Channels);
        x += count;
    }
}

} // namespace

bool isTga(const QByteArray& bytes)
{
    if (bytes.size() < Header::size) {
        return false;
    }
    const Header header(bytes.constData());
    const bool isIndexDepth = header.bits == 8 || header.bits == 16;
    return header.mapType <= 1 &&
           ((header.kind == Header::Mapped && isIndexDepth && isColorDepth(header.mapBits)) ||
            (header.kind == Header::TrueColor && isColorDepth(header.bits)) ||
            (header.kind == Header::Grey && isIndexDepth));
}

Picture decodeTga(const ImageSource& source)
{
    qint64 offset = 0;
    const Header header(source.take(offset, Header::size));
    source.take(offset, header.idBytes);
    const qint64 entryBytes = (header.mapBits + 7) / 8;
    const std::uint8_t* map = source.take(offset, header.mapCount * entryBytes);

    const int texelBytes = (header.bits + 7) / 8;
    const int colorBits = header.kind == Header::Mapped ? header.mapBits : header.bits;
    const int channels = header.kind == Header::Grey ? texelBytes : colorBits == 32 ? 4 : 3;
    Picture picture = source.allocate(header.width, header.height, channels, Depth::Byte);
    if (qint64(header.width) * header.height > (source.bytes.size() - offset) * longestPacket) {
        source.cutShort();
    }

    const auto nextTexel = [&]() -> Rgba8 {
        const std::uint8_t* stored = source.take(offset, texelBytes);
        if (header.kind == Header::Grey) {
            return {stored[0], stored[texelBytes - 1], 0, 0};
        }
        if (header.kind == Header::Mapped) {
            const int entry =
                (texelBytes == 1 ? *stored : qFromLittleEndian<quint16>(stored)) - header.mapFirst;
            if (entry < 0 || entry >= header.mapCount) {
                source.damaged(Text::tr("a colour is not in its palette"));
            }
            stored = map + entry * entryBytes;
        }
        return colorAt(stored, colorBits);
    };

    int packetLeft = 0; // Packets may run on from one row into the next.
    bool isRun = false;
    Rgba8 texel{0};
    for (int line = 0; line < header.height; ++line) {
        std::uint8_t* row =
            picture.row((header.descriptor & Header::TopFirst) ? line : header.height - 1 - line);
        for (int column = 0; column < header.width; ++column, --packetLeft) {
            if (header.isRunLength && packetLeft == 0) {
                const int packet = *source.take(offset, 1);
                packetLeft = packet % longestPacket + 1;
                isRun = packet >= longestPacket;
                texel = nextTexel();
            } else if (!isRun) {
                texel = nextTexel();
            }
            const int x =
                (header.descriptor & Header::RightToLeft) ? header.width - 1 - column : column;
            for (int channel = 0; channel < channels; ++channel) {
                row[x * channels + channel] = texel[channel];
            }
        }
    }
    if (channels == 4 && (header.descriptor & Header::AlphaBits) == 0) {
        fillUnusedAlpha(picture);
    }
    return picture;
}

void writeTga(QIODevice& device, const Rows<std::uint8_t>& rows)
{
    std::array<char, Header::size> header{};
    header[2] = char((rows.channels == 1 ? Header::Grey : Header::TrueColor) | Header::RunLength);
    qToLittleEndian(quint16(rows.width), &header[12]);
    qToLittleEndian(quint16(rows.height), &header[14]);
    header[16] = char(rows.channels * 8);
    header[17] = rows.channels == 4 ? 8 : 0;
    device.write(header.data(), header.size());

    const auto append = rows.channels == 1   ? appendPackets<1>
                        : rows.channels == 3 ? appendPackets<3>
                                             : appendPackets<4>;
    std::vector<std::uint8_t> row(size_t(rows.width) * size_t(rows.channels));
    QByteArray packets;
    for (int y = rows.height - 1; y >= 0; --y) {
        rows.fill(y, row.data());
        for (size_t red = 0; rows.channels > 1 && red < row.size(); red += size_t(rows.channels)) {
            std::swap(row[red], row[red + 2]);
        }
        packets.resize(0);
        append(row.data(), rows.width, packets);
        device.write(packets);
    }
}

} // namespace mw
