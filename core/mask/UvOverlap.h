#pragma once

#include "core/mask/Plane.h"

#include <functional>

namespace mw {

class UvLayout;

/// The texels whose centres lie well inside more than one triangle. `counts` is asked about each
/// such pair of triangles, from any thread, and may leave it out.
Coverage sharedTexels(const UvLayout& layout,
                      const std::function<bool(std::uint32_t, std::uint32_t)>& counts = {});

} // namespace mw
