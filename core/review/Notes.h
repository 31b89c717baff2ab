#pragma once

#include "core/review/Review.h"
#include "core/review/Site.h"

namespace mw {

/// Where a note's pin stands on the mesh as it is now.
struct Anchor {
    SurfacePoint point;
    bool adrift = false; ///< The surface that it was pinned to has moved away.
};

Anchor anchorOf(const Character& character, const Note& note);

/// Paints the note's material over the patch of one material that its pin stands in, as far as the
/// UV island reaches. Throws Error.
void applySuggestion(Snapshot& snapshot, const Note& note);

} // namespace mw
