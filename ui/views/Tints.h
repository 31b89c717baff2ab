#pragma once

#include "render/Overlays.h"
#include "ui/views/Marks.h"

#include <QImage>

namespace mw {

class EditorState;

/// Gathers all that is laid over the paint, but for rings: the selection, highlights, and a tool's
/// marks.
class TintGatherer {
public:
    Overlays gather(const EditorState& state, const Marks& marks);

private:
    Region m_selected;
    Region m_unselected; ///< Kept, because the pointer moves far more often than this changes.
};

/// Tints as the UV view shows them: premultiplied, and null if there is nothing to show.
QImage drawTints(const Overlays& tints, const Surface& surface, int set, const UvFrame& frame);

} // namespace mw
