#include "core/document/PaintCodec.h"

#include "core/base/Zip.h"
#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"

#include <QtEndian>

#include <atomic>
#include <cstring>

// The layout is in docs/file-formats.md. A plane is stored as the running sum of the tile's planes
// so far: the last is flat in an opaque tile, and no file can hold weights that sum above 255.

namespace mw {
namespace {

constexpr int tilesPerChunk = 256;
constexpr int mostPlanes = noWinner - 1;
constexpr qint64 chunkOverhead = tilesPerChunk * 64; ///< Bytes of grid that a chunk turns into.

int chunkCount(const Tiling& tiling)
{
    return (tiling.tileCount() + tilesPerChunk - 1) / tilesPerChunk;
}

QByteArray encodeChunk(const Paint& paint, int chunk, const std::vector<MaterialId>& materials)
{
    QByteArray bytes;
    const int end = std::min((chunk + 1) * tilesPerChunk, paint.tiling().tileCount());
    for (int index = chunk * tilesPerChunk; index < end; ++index) {
        const Tile* tile = paint.at(index);
        bytes.append(char(tile ? tile->planes.size() : 0));
        PlanePointer total = flatPlane(0);
        for (qsizetype plane = 0; tile && plane < tile->planes.size(); ++plane) {
            const auto& [material, weights] = tile->planes[plane];
            total = sum(total, weights);
            const auto number =
                std::lower_bound(materials.begin(), materials.end(), material) - materials.begin();
            bytes.append(char(number)).append(char(number >> 8)).append(char(isFlat(*total)));
            bytes.append(reinterpret_cast<const char*>(total->data()),
                         isFlat(*total) ? 1 : tileArea);
        }
    }
    return compressed(bytes);
}

bool decodeChunk(std::span<const std::uint8_t> bytes, const std::vector<MaterialId>& materials,
                 std::span<TilePointer> tiles)
{
    for (TilePointer& result : tiles) {
        if (bytes.empty() || bytes[0] > mostPlanes) {
            return false;
        }
        const int planeCount = bytes[0];
        bytes = bytes.subspan(1);
        Tile tile;
        PlanePointer total = flatPlane(0);
        for (int plane = 0, previous = -1; plane < planeCount; ++plane) {
            const size_t size = bytes.size() > 2 && bytes[2] ? 1 : tileArea;
            if (bytes.size() < 3 + size) {
                return false;
            }
            const int number = qFromLittleEndian<quint16>(bytes.data());
            if (number <= std::exchange(previous, number) || number >= std::ssize(materials)) {
                return false;
            }
            PlanePointer next = flatPlane(bytes[3]);
            if (size > 1) {
                auto stored = newPlane();
                std::memcpy(stored->data(), &bytes[3], size);
                next = std::move(stored);
            }
            next = maximum(next, total);
            tile.planes.push_back({materials[size_t(number)], difference(next, total)});
            total = std::move(next);
            bytes = bytes.subspan(3 + size);
        }
        result = makeTile(std::move(tile));
    }
    return bytes.empty();
}

/// Each frame follows its size. Stops at one that the bytes do not hold.
std::vector<QByteArrayView> framesOf(QByteArrayView bytes)
{
    std::vector<QByteArrayView> frames;
    while (bytes.size() >= 4 && qFromLittleEndian<quint32>(bytes.data()) <= bytes.size() - 4) {
        frames.push_back(bytes.sliced(4, qFromLittleEndian<quint32>(bytes.data())));
        bytes = bytes.sliced(4 + frames.back().size());
    }
    return frames;
}

} // namespace

QByteArray encodePaint(const Paint& paint, const std::vector<MaterialId>& materials)
{
    std::vector<QByteArray> frames(size_t(chunkCount(paint.tiling())));
    parallelFor(int(frames.size()),
                [&](int chunk) { frames[size_t(chunk)] = encodeChunk(paint, chunk, materials); });
    QByteArray bytes;
    for (const QByteArray& frame : frames) {
        const quint32_le size(quint32(frame.size()));
        bytes.append(reinterpret_cast<const char*>(&size), sizeof size).append(frame);
    }
    return bytes;
}

qint64 decodedPaintSize(const QByteArray& bytes)
{
    qint64 total = 0;
    for (const QByteArrayView frame : framesOf(bytes)) {
        total += std::clamp(decompressedSize(frame), 0LL, 1LL << 36) + chunkOverhead;
    }
    return total;
}

std::optional<Paint> decodePaint(const QByteArray& bytes, Tiling tiling,
                                 const std::vector<MaterialId>& materials)
{
    const std::vector<QByteArrayView> frames = framesOf(bytes);
    const qint64 mostPerTile =
        1 + std::min<qint64>(mostPlanes, std::ssize(materials)) * (tileArea + 3);
    if (std::ssize(frames) != chunkCount(tiling)) {
        return std::nullopt;
    }
    std::vector<TilePointer> tiles(size_t(tiling.tileCount()));
    const size_t perChunk = std::min<size_t>(tilesPerChunk, tiles.size());
    std::atomic<bool> isWhole = true;
    parallelFor(int(frames.size()), [&](int chunk) {
        const QByteArrayView frame = frames[size_t(chunk)];
        const auto raw = decompressedSize(frame) <= mostPerTile * qint64(perChunk)
                             ? decompressed(frame)
                             : std::nullopt;
        if (!raw ||
            !decodeChunk(
                {reinterpret_cast<const std::uint8_t*>(raw->constData()), size_t(raw->size())},
                materials, std::span(tiles).subspan(size_t(chunk) * perChunk, perChunk))) {
            isWhole = false;
        }
    });
    if (!isWhole) {
        return std::nullopt;
    }
    Paint paint(tiling);
    remake(
        paint, allTiles(tiling), [&](int tile) { return std::move(tiles[size_t(tile)]); },
        tiling.tileCount());
    return paint;
}

} // namespace mw
