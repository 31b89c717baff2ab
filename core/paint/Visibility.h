#pragma once

#include "core/paint/Shadow.h"

#include <functional>
#include <optional>

namespace mw {

/// Casts a ray from a point in view space to the projector, and returns the shadow of what it hits.
using ShadowAt = std::function<std::optional<Shadow>(glm::vec3)>;

/// Which of a tile's texels can be seen, from few rays.
///
/// A square is taken as visible if its corners are. A missed gap would stay unpainted in plain
/// sight, so a texel is taken as hidden only inside the shadow of a triangle that a ray has hit.
TexelBits findVisible(const TexelBits& texels, const TexelPositions& positions,
                      const ShadowAt& shadowAt);

} // namespace mw
