#pragma once

#include "core/mesh/Surface.h"

namespace mw {

/// `count` points spread evenly by area over the triangles, the same every time; none if they have
/// no area.
std::vector<SurfacePoint> evenSamples(const Surface& surface,
                                      const std::vector<std::uint32_t>& triangles, int count);

} // namespace mw
