#pragma once

#include "render/Overlays.h"
#include "ui/views/Marks.h"

#include <QImage>

namespace mw {

class EditorState;

/// All that is laid over the paint, but for rings: the selection, highlights and a tool's marks.
Overlays tintsOf(const EditorState& state, const Marks& marks);

/// The same as the UV view shows them: premultiplied, and null if there is nothing to show.
QImage drawTints(const Overlays& tints, const Surface& surface, int set, const UvFrame& frame);

} // namespace mw
