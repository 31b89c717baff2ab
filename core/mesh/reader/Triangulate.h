#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace mw {

/// Cuts a polygon, concave or not, into triangles of indices into `corners`. A convex one becomes
/// a fan about its first corner.
void triangulate(std::span<const glm::vec3> corners, std::vector<glm::uvec3>& triangles);

} // namespace mw
