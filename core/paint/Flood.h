#pragma once

#include "core/mask/TexelBits.h"
#include "core/paint/Region.h"

#include <functional>

namespace mw {

/// The texels joined to the seeds' through those that `isOpen(set, tile)` gives, across seams and
/// texture sets.
Region flood(const Character& character, std::span<const SurfacePoint> seeds,
             const std::function<TexelBits(int, int)>& isOpen, const TriangleFlags& hidden);

} // namespace mw
