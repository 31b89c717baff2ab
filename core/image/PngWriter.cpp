#include "core/base/Parallel.h"
#include "core/image/RowWriters.h"
#include "core/image/RunDeflate.h"

#include <QIODevice>
#include <QtEndian>

#include <libdeflate.h>

#include <array>
#include <cstring>

namespace mw {
namespace {

constexpr size_t bandBytes = 512 << 10; ///< Small enough to stay in a core's cache.
constexpr int bandsInFlight = 32;

/// Some rows of the image, filtered and packed on their own.
struct Band {
    QByteArray packed;
    std::uint32_t adler = 1;
    size_t size = 0; ///< Before packing.
};

QByteArray bigEndian(std::uint32_t value)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(value, bytes.data());
    return bytes;
}

void writeChunk(QIODevice& device, const char* type, const QByteArray& data)
{
    const std::uint32_t crc =
        libdeflate_crc32(libdeflate_crc32(0, type, 4), data.constData(), size_t(data.size()));
    device.write(bigEndian(std::uint32_t(data.size())) + type + data + bigEndian(crc));
}

/// The Adler-32 of some bytes followed by the band's, from the checksums of the two.
std::uint32_t appendAdler(std::uint32_t before, const Band& band)
{
    constexpr std::uint64_t prime = 65521;
    const std::uint64_t sumBefore = (before & 0xFFFF) + prime - 1;
    const std::uint64_t sum = sumBefore + (band.adler & 0xFFFF);
    const std::uint64_t sumOfSums = (before >> 16) + (band.adler >> 16) + sumBefore * band.size;
    return std::uint32_t(sumOfSums % prime << 16 | sum % prime);
}

void subtract(const std::uint8_t* row, const std::uint8_t* above, size_t count,
              std::uint8_t* target)
{
    // In blocks of a fixed size and through a copy, which compilers turn into vector code unasked.
    std::array<std::uint8_t, 16> block{};
    size_t at = 0;
    for (; at + block.size() <= count; at += block.size()) {
        std::transform(row + at, row + at + block.size(), above + at, block.begin(), std::minus());
        std::memcpy(target + at, block.data(), block.size());
    }
    std::transform(row + at, row + count, above + at, target + at, std::minus());
}

template <class Sample>
Band packBand(const Rows<Sample>& rows, int top, int count)
{
    const size_t samples = size_t(rows.width) * size_t(rows.channels);
    const size_t rowBytes = samples * sizeof(Sample);
    const auto fill = [&](int y, std::vector<Sample>& row) {
        rows.fill(y, row.data());
        if constexpr (sizeof(Sample) > 1) {
            qToBigEndian<Sample>(row.data(), qsizetype(samples), row.data());
        }
    };
    std::vector<Sample> above(samples);
    std::vector<Sample> row(samples);
    if (top > 0) {
        fill(top - 1, above);
    }

    // The Up filter turns all but a mask's borders to zeros.
    constexpr std::uint8_t upFilter = 2;
    const size_t size = (rowBytes + 1) * size_t(count);
    const auto filtered = std::make_unique_for_overwrite<std::uint8_t[]>(size);
    for (int y = 0; y < count; ++y) {
        fill(top + y, row);
        std::uint8_t* target = &filtered[size_t(y) * (rowBytes + 1)];
        *target = upFilter;
        subtract(reinterpret_cast<const std::uint8_t*>(row.data()),
                 reinterpret_cast<const std::uint8_t*>(above.data()), rowBytes, target + 1);
        std::swap(row, above);
    }
    return {deflateRuns({filtered.get(), size}, rows.channels * int(sizeof(Sample))),
            libdeflate_adler32(1, filtered.get(), size), size};
}

template <class Sample>
void write(QIODevice& device, const Rows<Sample>& rows)
{
    const char colorType = rows.channels == 1 ? 0 : rows.channels == 3 ? 2 : 6;
    device.write("\x89PNG\r\n\x1A\n");
    writeChunk(device, "IHDR",
               bigEndian(std::uint32_t(rows.width)) + bigEndian(std::uint32_t(rows.height)) +
                   char(sizeof(Sample) * 8) + colorType + QByteArray(3, 0));

    const size_t rowBytes = size_t(rows.width) * size_t(rows.channels) * sizeof(Sample);
    const int bandRows = std::max(int(bandBytes / rowBytes), 16);
    const int bandCount = (rows.height + bandRows - 1) / bandRows;
    QByteArray stream = "\x78\x01"; // zlib's header.
    std::uint32_t adler = 1;
    for (int first = 0; first < bandCount; first += bandsInFlight) {
        std::vector<Band> bands(size_t(std::min(bandsInFlight, bandCount - first)));
        parallelFor(int(bands.size()), [&](int index) {
            const int top = (first + index) * bandRows;
            bands[size_t(index)] = packBand(rows, top, std::min(bandRows, rows.height - top));
        });
        for (const Band& band : bands) {
            stream += band.packed;
            adler = appendAdler(adler, band);
        }
        if (first + bandsInFlight >= bandCount) {
            stream += finalDeflateBlock() + bigEndian(adler);
        }
        writeChunk(device, "IDAT", std::exchange(stream, {}));
    }
    writeChunk(device, "IEND", "");
}

} // namespace

void writePng(QIODevice& device, const Rows<std::uint8_t>& rows)
{
    write(device, rows);
}

void writePng(QIODevice& device, const Rows<std::uint16_t>& rows)
{
    write(device, rows);
}

} // namespace mw
