#include "core/import/FlatAreas.h"

#include "core/base/Parallel.h"
#include "core/mask/UvLayout.h"

#include <numeric>
#include <span>

namespace mw {
namespace {

constexpr int windowReach = 2;
constexpr int rowGrain = 32;

/// Replaces each of `kept` by the one that `pick` takes of it and its fellow in `others`.
template <class Pick>
void keep(std::span<std::uint8_t> kept, const std::uint8_t* others, Pick pick)
{
    std::array<std::uint8_t, 32> block{}; // Of a fixed size, which the compiler makes vectors of.
    size_t at = 0;
    for (; at + block.size() <= kept.size(); at += block.size()) {
        for (size_t lane = 0; lane < block.size(); ++lane) {
            block[lane] = pick(std::uint8_t(kept[at + lane]), std::uint8_t(others[at + lane]));
        }
        std::ranges::copy(block, &kept[at]);
    }
    for (; at < kept.size(); ++at) {
        kept[at] = pick(kept[at], others[at]);
    }
}

void measureRow(const Picture& picture, int y, std::uint8_t* unevenness)
{
    const size_t bytes = picture.rowBytes();
    std::vector<std::uint8_t> low(picture.row(y), picture.row(y) + bytes);
    std::vector<std::uint8_t> high = low;
    for (int near = std::max(y - windowReach, 0);
         near <= std::min(y + windowReach, picture.height() - 1); ++near) {
        const std::uint8_t* row = picture.row(near);
        keep(low, row, std::ranges::min);
        keep(high, row, std::ranges::max);
    }
    const auto stride = size_t(picture.channels());
    std::vector<std::uint8_t> least = low;
    std::vector<std::uint8_t> most = high;
    const auto widen = [&](const std::vector<std::uint8_t>& from, std::vector<std::uint8_t>& to,
                           auto pick) {
        for (size_t shift = stride; shift <= windowReach * stride && shift < bytes;
             shift += stride) {
            keep(std::span(to).first(bytes - shift), &from[shift], pick);
            keep(std::span(to).subspan(shift), from.data(), pick);
        }
    };
    widen(low, least, std::ranges::min);
    widen(high, most, std::ranges::max);
    keep(most, least.data(), std::minus<std::uint8_t>());
    if (stride == 1) {
        std::ranges::copy(most, unevenness);
        return;
    }
    for (size_t x = 0; x < bytes / stride; ++x) {
        unevenness[x] = std::ranges::max(std::span(most).subspan(x * stride, stride));
    }
}

/// Takes the calmest texels to show the noise, since even a busy mask has some flat ground.
/// `percent` is how many of them.
int noiseOf(const GreyImage& unevenness, const GreyImage& islands, int percent)
{
    constexpr int most = 24;
    std::array<std::int64_t, 256> counts{};
    for (size_t texel = 0; texel < islands.texels.size(); texel += 7) {
        counts[unevenness.texels[texel]] += islands.texels[texel];
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const auto calm =
        std::ranges::lower_bound(counts, counts[most] * percent / 100) - counts.begin();
    return std::clamp(2 * int(calm), FlatAreas::leastNoise, most);
}

} // namespace

FlatAreas::FlatAreas(Picture flatPicture, GreyImage onIslands)
    : picture(std::move(flatPicture)),
      islands(std::move(onIslands)),
      unevenness(picture.width(), picture.height())
{
    parallelFor(
        picture.height(), [&](int y) { measureRow(picture, y, &unevenness.at(0, y)); }, rowGrain);
    // A colour bake may be lit, which has to pass for noise; a grey mask's slopes are its edges.
    noise = noiseOf(unevenness, islands, picture.channels() == 1 ? 25 : 40);
}

GreyImage islandsOn(const Picture& picture, const UvLayout& layout)
{
    const Tiling tiling = layout.tiling();
    const auto toMask = [&](int at, int side) { return (2 * at + 1) * tiling.size / (2 * side); };
    GreyImage islands(picture.width(), picture.height());
    std::vector<int> columns(size_t(islands.width));
    for (int x = 0; x < islands.width; ++x) {
        columns[size_t(x)] = toMask(x, islands.width);
    }
    const auto markRow = [&](int y) {
        const int row = toMask(y, islands.height);
        std::vector<std::uint64_t> bits(size_t(tiling.tilesAcross()));
        for (int tile = 0; tile < tiling.tilesAcross(); ++tile) {
            bits[size_t(tile)] =
                layout.islandTexels(tiling.tileAt(tile, row / tileSide))[size_t(row % tileSide)];
        }
        std::ranges::transform(columns, &islands.at(0, y), [&](unsigned column) {
            return std::uint8_t(bits[column / tileSide] >> column % tileSide & 1);
        });
    };
    parallelFor(islands.height, markRow, rowGrain);
    if (std::ranges::find(islands.texels, 1) == islands.texels.end()) { // Too coarse to hit any.
        std::ranges::fill(islands.texels, 1);
    }
    return islands;
}

Picture channelOf(const Picture& picture, int channel)
{
    if (picture.channels() == 1 && picture.depth() == Depth::Byte) {
        return picture;
    }
    Picture grey(picture.width(), picture.height(), 1, Depth::Byte);
    const auto copyRow = [&](int y) {
        std::vector<Rgba8> row(size_t(picture.width()));
        picture.read(0, y, picture.width(), row.data());
        std::ranges::transform(row, grey.row(y), [&](Rgba8 texel) { return texel[channel]; });
    };
    parallelFor(picture.height(), copyRow, rowGrain);
    return grey;
}

Picture rgbaOf(const Picture& picture)
{
    Picture rgba(picture.width(), picture.height(), 4, Depth::Byte);
    parallelFor(
        picture.height(),
        [&](int y) { picture.read(0, y, picture.width(), reinterpret_cast<Rgba8*>(rgba.row(y))); },
        rowGrain);
    return rgba;
}

} // namespace mw
