#pragma once

#include "core/document/Document.h"

namespace mw::bench {

/// The stroke that every program is timed on: an event every 0.2 radii.
struct Zigzag {
    bool onSurface = false;
    float radius = 0; ///< Texels in UV; metres on the surface.
    bool isHard = true;
    int pathSize = 4096; ///< Texels that the UV path spans, whatever the mask's size.

    QString name() const;
    /// In texels, V up, or on the front view's plane.
    std::vector<glm::vec2> events() const;
};

struct StrokeTimes {
    double total = 0;            ///< Milliseconds.
    std::vector<double> batches; ///< From eight events to tiles ready for upload.
};

/// Paints as the editor does: previews, masks brought up to date after every 8th event, a commit.
StrokeTimes paint(Document& document, const Zigzag& zigzag, int slice = 1);

/// The unit sphere filled with one material, as it is once the editor has opened it.
Snapshot filledSphere(int maskSize, int columns = 256, int materialCount = 4);

/// The median time of the stroke on a fresh document.
double strokeMilliseconds(const Snapshot& start, const Zigzag& zigzag);

} // namespace mw::bench
