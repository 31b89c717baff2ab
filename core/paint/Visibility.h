#pragma once

#include "core/mask/TexelBits.h"
#include "core/mesh/Mesh.h"

#include <functional>

namespace mw {

constexpr int unblocked = -1;

/// Casts a ray from a share of the way between two texels, given by their offsets. Returns the
/// triangle in its way, or `unblocked`.
using BlockerOf = std::function<int(int, int, float)>;

/// Which of a tile's texels can be seen, from few rays.
///
/// A square is taken as visible if its corners are. A missed gap would stay unpainted in plain
/// sight, so a square is taken as hidden only if one unbroken piece of surface hides its corners.
TexelBits findVisible(const TexelBits& texels, const Mesh& mesh, const BlockerOf& blockerOf);

} // namespace mw
