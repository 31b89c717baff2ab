#pragma once

#include "core/base/Error.h"
#include "core/document/Character.h"
#include "core/mask/Plane.h"

namespace mw {

class SurfaceMatch;

struct CarriedPaint {
    std::vector<Layer> layers; ///< May be empty.
    Coverage doubtful;
    double doubtfulArea = 0; ///< Square metres.
};

/// The paint of `source` as it falls on `layout`, which lies on the match's new surface.
///
/// `home` is the source's set of the same size that this one continues, or -1. The result starts
/// with its layers, and shares their tiles where nothing moved. Paint from other sets goes to the
/// layer of the same name, which is added if need be.
CarriedPaint carryPaint(const Character& source, int home, const SurfaceMatch& match,
                        const UvLayout& layout, const Progress& progress);

Error tooManyLayers();

} // namespace mw
