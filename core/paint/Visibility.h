#pragma once

#include "core/mask/TexelBits.h"
#include "core/mesh/Mesh.h"

#include <functional>

namespace mw {

constexpr int unblocked = -1;

/// Which of a tile's texels can be seen, from few rays. `blockerOf(offset)` casts one, and gives
/// the triangle in its way or `unblocked`.
///
/// A square is taken as visible if its corners are. A missed gap would stay unpainted in plain
/// sight, so a square is taken as hidden only if one unbroken piece of surface hides its corners.
TexelBits findVisible(const TexelBits& texels, const Mesh& mesh,
                      const std::function<int(int)>& blockerOf);

} // namespace mw
