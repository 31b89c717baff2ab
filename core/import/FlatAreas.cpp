#include "core/import/FlatAreas.h"

#include "core/base/Parallel.h"
#include "core/mask/UvLayout.h"

#include <numeric>

namespace mw {
namespace {

constexpr int windowReach = 2;
constexpr int rowGrain = 32;

void measureRow(const Picture& picture, int y, std::uint8_t* unevenness)
{
    const size_t bytes = picture.rowBytes();
    std::vector<std::uint8_t> low(picture.row(y), picture.row(y) + bytes);
    std::vector<std::uint8_t> high = low;
    for (int near = std::max(y - windowReach, 0);
         near <= std::min(y + windowReach, picture.height() - 1); ++near) {
        const std::uint8_t* row = picture.row(near);
        if (!std::equal(row, row + bytes, picture.row(y))) {
            std::transform(row, row + bytes, low.begin(), low.begin(), std::ranges::min);
            std::transform(row, row + bytes, high.begin(), high.begin(), std::ranges::max);
        }
    }
    const int stride = picture.channels();
    const int width = picture.width();
    for (int x = 0; x < width; ++x) {
        const int first = std::max(x - windowReach, 0) * stride;
        const int last = std::min(x + windowReach, width - 1) * stride;
        int range = 0;
        for (int channel = 0; channel < stride; ++channel) {
            std::uint8_t least = 255;
            std::uint8_t most = 0;
            for (int at = first + channel; at <= last + channel; at += stride) {
                least = std::min(least, low[size_t(at)]);
                most = std::max(most, high[size_t(at)]);
            }
            range = std::max(range, most - least);
        }
        unevenness[x] = std::uint8_t(range);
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
