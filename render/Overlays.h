#pragma once

#include "core/paint/Region.h"

namespace mw {

// Colours are sRGB with a straight alpha.

struct TintedRegion {
    Region region;
    glm::vec4 tint{1, 0.6f, 0.1f, 0.35f};
    bool outlined = false; ///< With an opaque line along its edge.
    bool hatched = false;

    bool operator==(const TintedRegion&) const = default;
};

/// Drawn where a sphere cuts the surface, so it follows every fold.
struct BrushRing {
    glm::vec3 center{0};
    float radius = 0;   ///< Metres.
    float hardness = 1; ///< Below 1, a fainter ring shows at this share of the radius.
    glm::vec4 color{1};

    bool operator==(const BrushRing&) const = default;
};

/// What tools and reviews draw on the surface. Changing these never shades the character again.
struct Overlays {
    /// Bottom first. Each is compared with the one that last held its place in the list.
    std::vector<TintedRegion> regions;
    std::vector<std::uint32_t> triangles;
    glm::vec4 triangleTint{1, 1, 1, 0.25f};
    std::vector<BrushRing> rings; ///< The brush, and its mirror images.

    bool operator==(const Overlays&) const = default;
};

} // namespace mw
