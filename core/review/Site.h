#pragma once

#include "core/paint/Region.h"
#include "core/review/Review.h"

namespace mw {

/// A place on the surface that is worth flying to.
struct Site {
    int set = 0;
    glm::vec3 position{0};
    glm::vec3 normal{0, 0, 1};
    glm::vec2 uv{0};
    float radius = 0; ///< Metres that a close-up should take in.
};

/// Metres. Any nearer, and a close-up no longer shows where on the body it is.
float closestRadius(const Surface& surface);

Site siteAt(const Character& character, const SurfacePoint& point, float radius = 0);

/// One for each of the region's largest patches, largest first.
std::vector<Site> sitesIn(const Character& character, const Region& region);

/// On the largest of the triangles, well apart from each other.
std::vector<Site> sitesOn(const Character& character, std::vector<std::uint32_t> triangles);

/// From a side from which nothing hides the site; unset if it is buried.
std::optional<Viewpoint> clearViewOf(const Surface& surface, const Site& site);
/// That, or else from straight above it.
Viewpoint viewpointFor(const Surface& surface, const Site& site);
/// Of the first site that is not buried; else of the first. There must be one.
Viewpoint viewpointFor(const Surface& surface, const std::vector<Site>& sites);

/// Of a large patch of the material, taking in `radius` metres. Unset if nothing wears it.
std::optional<Viewpoint> closeUpOf(const Snapshot& snapshot, const MaterialId& material,
                                   float radius);

} // namespace mw
