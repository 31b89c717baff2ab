#pragma once

#include "core/image/Image.h"
#include "core/mask/MaskType.h"
#include "core/mask/Plane.h"

namespace mw {

/// A mask's exported bytes, padded, with one sparse grid for each channel. No tile is empty.
struct EncodedMask {
    MaskType type = MaskType::Index;
    int sliceCount = 1;               ///< The N that its greys were encoded with.
    std::array<Coverage, 4> channels; ///< The first channelCount(type) are in use.

    const Tiling& tiling() const { return channels[0].tiling(); }

    /// The tiles to upload to a texture that holds `earlier`: all, if the size or type differs.
    std::vector<int> differences(const EncodedMask& earlier) const;

    /// Writes tileArea texels of channelCount(type) bytes.
    void copyTile(int tile, std::uint8_t* target) const;
    /// Writes one row of the image (0 is the top), channelCount(type) bytes a texel.
    void copyRow(int y, std::uint8_t* target) const;
    /// Unused channels are 0.
    Rgba8 at(glm::ivec2 texel) const;

    bool operator==(const EncodedMask&) const = default;
};

} // namespace mw
