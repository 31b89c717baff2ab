#pragma once

#include "core/paint/Region.h"

#include <functional>

namespace mw {

// Keeps what works on texels, rather than through a projector, off hidden triangles. A texel that
// a shown triangle also touches stays open. With empty flags, nothing is hidden.

Region withoutHidden(Region region, const Character& character, const TriangleFlags& hidden);

/// With the hidden texels taken out of its selection, for a stroke to start from.
Snapshot withHiddenDeselected(Snapshot snapshot, const TriangleFlags& hidden);

/// Runs `edit` within that narrower selection. It must keep the sets as they are, but for paint.
void editShown(Snapshot& snapshot, const TriangleFlags& hidden,
               const std::function<void(Snapshot&)>& edit);

} // namespace mw
