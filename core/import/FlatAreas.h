#pragma once

#include "core/image/Picture.h"

namespace mw {

class UvLayout;

/// An 8-bit picture that was meant to hold flat colours, and what is known of each texel.
struct FlatAreas {
    /// `picture` is grey or RGBA. `islands` is islandsOn() for it.
    FlatAreas(Picture picture, GreyImage islands);

    Picture picture;
    GreyImage islands;
    /// The greatest range of any channel in the 5 x 5 texels around each one.
    GreyImage unevenness;
    /// The most unevenness that the picture's own noise explains.
    int noise = 0;
    static constexpr int leastNoise = 3;

    bool isFlat(int x, int y) const { return unevenness.at(x, y) <= noise; }
    /// A grey level is the first component alone, so distances are in levels either way.
    glm::vec3 colorAt(int x, int y) const
    {
        const std::uint8_t* texel = picture.row(y) + std::ptrdiff_t(x) * picture.channels();
        return picture.channels() == 1 ? glm::vec3(texel[0], 0, 0)
                                       : glm::vec3(texel[0], texel[1], texel[2]);
    }
    bool isTransparent(int x, int y) const
    {
        return picture.channels() == 4 && picture.row(y)[4 * x + 3] < 128;
    }
};

/// 1 for the texels of a picture that lie on the layout's islands. What lies between islands, such
/// as a baker's black background, says nothing about the mask.
GreyImage islandsOn(const Picture& picture, const UvLayout& layout);

/// 8-bit copies.
Picture channelOf(const Picture& picture, int channel);
Picture rgbaOf(const Picture& picture);

} // namespace mw
