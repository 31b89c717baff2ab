#pragma once

#include "core/paint/Region.h"

namespace mw {

/// A character that has received paint from another mesh.
struct Transfer {
    Character character;
    /// Where the old surface was far away or faced elsewhere, so that the paint is a guess.
    Region doubtful;
    double doubtfulShare = 0; ///< Of the new surface's area.
    QStringList notes;        ///< What became of sets, and how the meshes were aligned.
};

/// The character on another surface. An island whose UVs are unchanged keeps its texels exactly;
/// the others take every layer from the nearest point of the old surface, once the two are aligned
/// in scale and axis. A set that the new surface has no use for keeps its paint.
Transfer moveToSurface(const Snapshot& snapshot, std::shared_ptr<const Surface> surface,
                       const Progress& progress = {});

/// `target`, such as a LOD or a variant, with the layers of `source` laid over its own.
Transfer copyPaint(const Character& source, const Character& target, const Progress& progress = {});

} // namespace mw
