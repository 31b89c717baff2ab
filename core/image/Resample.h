#pragma once

#include "core/image/Picture.h"

#include <functional>
#include <span>

namespace mw {

/// A tiling picture at `side` x `side`, through a Catmull-Rom filter that wraps at the edges. At
/// its own size it is unchanged. Channels are filtered apart, since alpha here is data. `prepare`
/// may change each row of source texels first.
FloatImage resampleTile(const Picture& picture, int side,
                        const std::function<void(std::span<glm::vec4>)>& prepare);

/// The next mip of an image with even sides: each texel is the mean of four.
FloatImage halved(const FloatImage& image);

} // namespace mw
