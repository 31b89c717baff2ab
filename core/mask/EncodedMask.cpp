#include "core/mask/EncodedMask.h"

#include "core/mask/GridEdits.h"

#include <cstring>

namespace mw {
namespace {

/// Interleaves `count` texels of a tile, from `offset` on.
void interleave(const EncodedMask& mask, int tile, int offset, int count, std::uint8_t* target)
{
    const int stride = channelCount(mask.type);
    if (stride == 1) {
        std::memcpy(target, mask.channels[0].at(tile)->data() + offset, size_t(count));
        return;
    }
    for (int channel = 0; channel < stride; ++channel) {
        const std::uint8_t* source = mask.channels[size_t(channel)].at(tile)->data() + offset;
        for (int texel = 0; texel < count; ++texel) {
            target[texel * stride + channel] = source[texel];
        }
    }
}

} // namespace

std::vector<int> EncodedMask::differences(const EncodedMask& earlier) const
{
    if (type != earlier.type || tiling() != earlier.tiling()) {
        return allTiles(tiling());
    }
    std::vector<int> tiles = channels[0].differences(earlier.channels[0]);
    for (size_t channel = 1; channel < size_t(channelCount(type)); ++channel) {
        std::ranges::copy(channels[channel].differences(earlier.channels[channel]),
                          std::back_inserter(tiles));
        sortUnique(tiles);
    }
    return tiles;
}

void EncodedMask::copyTile(int tile, std::uint8_t* target) const
{
    interleave(*this, tile, 0, tileArea, target);
}

void EncodedMask::copyRow(int y, std::uint8_t* target) const
{
    for (int x = 0; x < tiling().size; x += tileSide) {
        interleave(*this, tiling().tileOf({x, y}), Tiling::offsetOf({x, y}), tileSide,
                   target + ptrdiff_t(x) * channelCount(type));
    }
}

Rgba8 EncodedMask::at(glm::ivec2 texel) const
{
    Rgba8 result(0);
    interleave(*this, tiling().tileOf(texel), Tiling::offsetOf(texel), 1, &result.x);
    return result;
}

} // namespace mw
