#include "core/export/images/Dds.h"

#include "core/base/Parallel.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>
#include <array>
#include <cstring>

#define STB_DXT_STATIC
#define STB_DXT_IMPLEMENTATION
#include <stb_dxt.h>

namespace mw {
namespace {

constexpr int blockSide = 4;
constexpr int blockTexels = blockSide * blockSide;

/// 0 for a format that is not made of blocks.
int blockBytes(DdsFormat format)
{
    using enum DdsFormat;
    return format == Bc1 || format == Bc4 ? 8 : format == Bc3 || format == Bc5 ? 16 : 0;
}

/// The channels, from red on, that the format's encoder takes.
int channelsOf(DdsFormat format)
{
    using enum DdsFormat;
    return format == R8 || format == Bc4 ? 1 : format == Bc5 ? 2 : 4;
}

int blocksAlong(int texels)
{
    return (texels + blockSide - 1) / blockSide;
}

void compressBlock(const Rgba8Image& image, glm::ivec2 block, DdsFormat format, uchar* target)
{
    std::array<uchar, size_t(blockTexels) * 4> samples{};
    const auto channels = size_t(channelsOf(format));
    for (int index = 0; index < blockTexels; ++index) {
        // A mip smaller than a block repeats within it.
        const glm::ivec2 at = block * blockSide + glm::ivec2(index % blockSide, index / blockSide);
        std::memcpy(&samples[size_t(index) * channels],
                    &image.at(at.x % image.width, at.y % image.height), channels);
    }
    if (format == DdsFormat::Bc4) {
        stb_compress_bc4_block(target, samples.data());
    } else if (format == DdsFormat::Bc5) {
        stb_compress_bc5_block(target, samples.data());
    } else {
        stb_compress_dxt_block(target, samples.data(), int(format == DdsFormat::Bc3),
                               STB_DXT_HIGHQUAL);
    }
}

QByteArray compressed(const Rgba8Image& image, DdsFormat format)
{
    const int across = blocksAlong(image.width);
    const int down = blocksAlong(image.height);
    const qsizetype size = blockBytes(format);
    QByteArray bytes(size * across * down, Qt::Uninitialized);
    auto* const blocks = reinterpret_cast<uchar*>(bytes.data());
    const auto compressRow = [&](int y) {
        for (int x = 0; x < across; ++x) {
            compressBlock(image, {x, y}, format, blocks + (y * across + x) * size);
        }
    };
    parallelFor(down, compressRow, 16);
    return bytes;
}

QByteArray encoded(const Rgba8Image& image, DdsFormat format)
{
    const auto count = qsizetype(image.texels.size());
    if (format == DdsFormat::Rgba8) {
        return QByteArray::fromRawData(reinterpret_cast<const char*>(image.texels.data()),
                                       count * 4);
    }
    if (format == DdsFormat::R8) {
        QByteArray bytes(count, Qt::Uninitialized);
        std::ranges::transform(image.texels, bytes.data(), [](Rgba8 at) { return char(at.r); });
        return bytes;
    }
    return compressed(image, format);
}

void writeHeader(QIODevice& device, const DetailArray& array, DdsFormat format)
{
    constexpr int requiredFields = 0x1007;
    constexpr int hasMipCount = 0x20000;
    constexpr int hasPitch = 0x8;
    constexpr int hasLinearSize = 0x80000;
    constexpr int hasFourCc = 0x4;
    constexpr int mippedTexture = 0x1000 | 0x400008;
    constexpr int texture2d = 3;

    const MipChain& mips = *array.front();
    const int side = mips.front().width;
    const bool isBlocks = blockBytes(format) > 0;
    QDataStream stream(&device);
    stream.setByteOrder(QDataStream::LittleEndian);
    const auto put = [&](std::initializer_list<int> words) {
        for (const int word : words) {
            stream << quint32(word);
        }
    };
    device.write("DDS ");
    put({124, requiredFields | hasMipCount | (isBlocks ? hasLinearSize : hasPitch), side, side,
         isBlocks ? blocksAlong(side) * blocksAlong(side) * blockBytes(format)
                  : side * channelsOf(format),
         0, int(mips.size())});
    device.write(QByteArray(44, 0));
    put({32, hasFourCc});
    device.write("DX10" + QByteArray(20, 0));
    put({mippedTexture, 0, 0, 0, 0});
    put({int(format), texture2d, 0, int(array.size()), 0});
}

} // namespace

void writeDds(QIODevice& device, const DetailArray& array, DdsFormat format)
{
    writeHeader(device, array, format);
    for (const auto& slice : array) {
        for (const Rgba8Image& mip : *slice) {
            device.write(encoded(mip, format));
        }
    }
}

} // namespace mw
