#pragma once

#include "core/document/BakedMask.h"
#include "core/image/Image.h"
#include "core/paint/Projector.h"
#include "core/review/Review.h"

class QImage;

namespace mw {

/// A picture to take of a character.
struct Shot {
    glm::ivec2 size{256};
    AxisView axis = AxisView::Front;    ///< For the whole character,
    std::optional<Viewpoint> viewpoint; ///< unless this is set.
    bool swatches = false;              ///< Material colours in place of the real ones.
    Region highlight;
    MaterialId solo;
    /// For a line-up: the metres from the bottom of the picture to its top, and the degrees that
    /// the character is turned. It then stands on the bottom edge.
    std::optional<float> height;
    float turn = 0;
};

/// Takes it, on a transparent background. Throws Error. This layer has no renderer of its own.
using Photographer =
    std::function<Rgba8Image(const Snapshot&, const std::vector<BakedMask>&, const Shot&)>;

QImage toImage(const Rgba8Image& picture);

} // namespace mw
