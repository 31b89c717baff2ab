#pragma once

#include "core/review/Review.h"
#include "core/review/Site.h"

namespace mw {

/// Where a note's pin stands on the mesh as it is now.
struct Anchor {
    SurfacePoint point;
    bool adrift = false; ///< The surface that it was pinned to has moved away.
};

/// A note with nothing said yet.
Note noteAt(const Character& character, const SurfacePoint& point);

Anchor anchorOf(const Character& character, const Note& note);
/// The note with its position and its camera moved as far as its pin has.
Note carriedAlong(const Character& character, Note note);

/// Paints the note's material over the patch of one material that its pin stands in, as far as the
/// UV island reaches. Throws Error.
void applySuggestion(Snapshot& snapshot, const Note& note);

} // namespace mw
