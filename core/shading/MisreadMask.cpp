#include "core/shading/MisreadMask.h"

#include "core/base/Parallel.h"
#include "core/library/SliceCode.h"
#include "core/mask/GridEdits.h"
#include "core/mask/UvLayout.h"

#include <glm/gtc/color_space.hpp>
#include <stb_dxt.h>

namespace mw {
namespace {

constexpr int blockSide = 4; // Of a compressed block, and of a texel of the third mip.
constexpr int weightTolerance = 16;

/// A tile's planes, then those of the tiles to its right, below, and below right.
using Neighbourhood = std::array<std::array<const Plane*, 4>, 4>;

struct MisreadTile {
    std::array<PlanePointer, 4> planes;
    TexelBits wrong{};
};

Neighbourhood neighbourhoodOf(const EncodedMask& mask, int tile)
{
    const glm::ivec2 place = mask.tiling().originOf(tile) / tileSide;
    Neighbourhood planes{};
    for (size_t index = 0; index < 4; ++index) {
        const int other = mask.tiling().tileAt(place.x + int(index % 2), place.y + int(index / 2));
        for (size_t channel = 0; channel < 4; ++channel) {
            const bool isUsed = int(channel) < channelCount(mask.type);
            planes[index][channel] = isUsed ? mask.channels[channel].at(other) : flatPlane(0).get();
        }
    }
    return planes;
}

Rgba8 texelOf(const Neighbourhood& planes, glm::ivec2 texel)
{
    const auto& tile = planes[(texel.y < tileSide ? 0 : 2) + (texel.x < tileSide ? 0 : 1)];
    const int offset = Tiling::offsetOf(texel);
    return {(*tile[0])[offset], (*tile[1])[offset], (*tile[2])[offset], (*tile[3])[offset]};
}

using Block = std::array<Rgba8, blockSide * blockSide>;

Block compressed(Block block, bool isGrey)
{
    Block opaque = block;
    for (Rgba8& texel : opaque) {
        texel =
            isGrey ? Rgba8(texel.r, texel.r, texel.r, 255) : Rgba8(texel.r, texel.g, texel.b, 255);
    }
    std::array<std::uint8_t, 8> bytes{};
    stb_compress_dxt_block(bytes.data(), &opaque[0].r, 0, STB_DXT_HIGHQUAL);

    const auto endpoint = [&](size_t at) {
        const int bits = bytes[at] | bytes[at + 1] << 8;
        return glm::vec3(bits >> 11, (bits >> 5) & 63, bits & 31) * 255.0f / glm::vec3(31, 63, 31);
    };
    constexpr std::array<float, 4> shares{0, 1, 1.0f / 3, 2.0f / 3};
    for (size_t index = 0; index < block.size(); ++index) {
        const float share = shares[(bytes[4 + index / 4] >> (index % 4 * 2)) & 3];
        block[index] = Rgba8(glm::round(glm::mix(endpoint(0), endpoint(2), share)), block[index].a);
    }
    return block;
}

Rgba8 linearised(Rgba8 texel)
{
    static const auto table = [] {
        std::array<std::uint8_t, 256> levels{};
        for (size_t level = 0; level < levels.size(); ++level) {
            levels[level] = std::uint8_t(
                std::lround(255 * glm::convertSRGBToLinear(glm::vec3(float(level) / 255)).x));
        }
        return levels;
    }();
    return {table[texel.r], table[texel.g], table[texel.b], texel.a};
}

Rgba8 average(std::span<const Rgba8> texels)
{
    glm::ivec4 sum(int(texels.size()) / 2);
    for (const Rgba8 texel : texels) {
        sum += texel;
    }
    return sum / int(texels.size());
}

bool isWrong(const EncodedMask& mask, Rgba8 read, std::span<const Rgba8> sources)
{
    const glm::ivec4 error =
        sources.size() == 1 ? glm::abs(glm::ivec4(read) - glm::ivec4(sources[0])) : glm::ivec4(0);
    if (splatCapacity(mask.type) > 0) {
        return glm::any(glm::greaterThan(error, glm::ivec4(weightTolerance)));
    }
    const auto isInvented = [&](int channel) {
        return std::ranges::none_of(sources, [&](Rgba8 source) {
            return source[channel] == read[channel] ||
                   sliceFromGrey(source[channel], mask.sliceCount) ==
                       sliceFromGrey(read[channel], mask.sliceCount);
        });
    };
    return isInvented(0) || (mask.type == MaskType::Blend &&
                             ((read.b > 0 && isInvented(1)) || error.b > weightTolerance));
}

MisreadTile misread(const EncodedMask& mask, const Neighbourhood& planes, ImportFault fault)
{
    MisreadTile result;
    std::array<std::shared_ptr<Plane>, 4> made{newPlane(), newPlane(), newPlane(), newPlane()};
    constexpr int blocksAcross = tileSide / blockSide;
    for (int number = 0; number < blocksAcross * blocksAcross; ++number) {
        const auto placeOf = [&](size_t index) {
            return glm::ivec2(number % blocksAcross, number / blocksAcross) * blockSide +
                   glm::ivec2(index % blockSide, index / blockSide);
        };
        Block block;
        for (size_t index = 0; index < block.size(); ++index) {
            block[index] = texelOf(planes, placeOf(index));
        }
        Block read = fault == ImportFault::Compression
                         ? compressed(block, mask.type == MaskType::Index)
                         : block;
        for (size_t index = 0; index < block.size(); ++index) {
            const glm::ivec2 place = placeOf(index);
            std::span<const Rgba8> sources(&block[index], 1);
            std::array<Rgba8, 4> four{};
            if (fault == ImportFault::Srgb) {
                read[index] = linearised(block[index]);
            } else if (fault == ImportFault::Mips) {
                sources = block;
                read[index] = index == 0 ? average(sources) : read[0];
            } else if (fault == ImportFault::Bilinear) {
                four = {block[index], texelOf(planes, place + glm::ivec2(1, 0)),
                        texelOf(planes, place + glm::ivec2(0, 1)), texelOf(planes, place + 1)};
                sources = four;
                read[index] = average(sources);
            }
            result.wrong[size_t(place.y)] |= std::uint64_t(isWrong(mask, read[index], sources))
                                             << place.x;
            for (int channel = 0; channel < 4; ++channel) {
                (*made[size_t(channel)])[Tiling::offsetOf(place)] = read[index][channel];
            }
        }
    }
    std::ranges::transform(made, result.planes.begin(), collapsed);
    return result;
}

/// With the tiles whose neighbourhood they are in.
std::vector<int> withDependents(std::vector<int> tiles, const Tiling& tiling)
{
    for (const int tile : std::vector(tiles)) {
        const glm::ivec2 place = tiling.originOf(tile) / tileSide;
        tiles.insert(tiles.end(),
                     {tiling.tileAt(place.x - 1, place.y), tiling.tileAt(place.x, place.y - 1),
                      tiling.tileAt(place.x - 1, place.y - 1)});
    }
    sortUnique(tiles);
    return tiles;
}

} // namespace

void MisreadMask::update(const EncodedMask& mask, const std::shared_ptr<const UvLayout>& layout,
                         ImportFault fault)
{
    const Tiling& tiling = mask.tiling();
    const bool isFresh = fault != m_fault || layout != m_layout || mask.type != m_source.type ||
                         mask.sliceCount != m_source.sliceCount || tiling != m_source.tiling();
    if (isFresh) {
        m_misread = mask;
        m_tileCounts.assign(size_t(tiling.tileCount()), {});
        m_count = {};
    }
    const std::vector<int> tiles =
        isFresh ? mask.channels[0].occupied() : withDependents(mask.differences(m_source), tiling);
    m_source = mask;
    m_layout = layout;
    m_fault = fault;

    // Flat tiles share their planes, so most neighbourhoods are the same few.
    std::map<Neighbourhood, MisreadTile> results;
    for (const int tile : tiles) {
        results[neighbourhoodOf(mask, tile)];
    }
    std::vector<decltype(results)::value_type*> distinct;
    for (auto& entry : results) {
        distinct.push_back(&entry);
    }
    parallelFor(int(distinct.size()), [&](int index) {
        distinct[size_t(index)]->second = misread(mask, distinct[size_t(index)]->first, fault);
    });

    std::array<std::vector<Coverage::Change>, 4> changes;
    for (const int tile : tiles) {
        const MisreadTile& result = results.at(neighbourhoodOf(mask, tile));
        for (size_t channel = 0; channel < size_t(channelCount(mask.type)); ++channel) {
            changes[channel].push_back({tile, result.planes[channel]});
        }
        WrongTexels count;
        const TexelBits island = layout ? layout->islandTexels(tile) : TexelBits{};
        for (size_t row = 0; row < island.size(); ++row) {
            count.wrong += std::popcount(island[row] & result.wrong[row]);
            count.total += std::popcount(island[row]);
        }
        const WrongTexels before = std::exchange(m_tileCounts[size_t(tile)], count);
        m_count.wrong += count.wrong - before.wrong;
        m_count.total += count.total - before.total;
    }
    for (size_t channel = 0; channel < changes.size(); ++channel) {
        m_misread.channels[channel].assign(std::move(changes[channel]));
    }
}

} // namespace mw
