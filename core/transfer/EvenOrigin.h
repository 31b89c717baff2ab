#pragma once

#include "core/document/Character.h"

namespace mw {

class SurfaceMatch;

/// A tile of one of the source's texture sets.
struct SourceTile {
    int set = 0;
    int tile = 0;
};

/// Set if all of a new tile comes, beyond doubt, from where every layer of the source is flat and
/// alike. The tile then takes that one's paint without a texel being looked at.
std::optional<SourceTile> evenOriginOf(const Character& source, const SurfaceMatch& match,
                                       const UvLayout& layout, int tile);

} // namespace mw
