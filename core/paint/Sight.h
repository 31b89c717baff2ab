#pragma once

#include "core/paint/Projector.h"

namespace mw {

/// Whether the triangle is drawn for an eye in that direction from it: a single-sided one is not
/// drawn from behind.
inline bool isDrawn(const Character& character, std::uint32_t triangle, glm::vec3 toEye)
{
    const Surface& surface = *character.surface;
    const auto [a, b, c] = surface.corners(triangle);
    return glm::dot(glm::cross(b - a, c - a), toEye) > 0 ||
           character.baseMaps[surface.mesh().materialOf[triangle]].twoSided;
}

/// Rays along one eye's lines of sight. They pass through all that is not drawn for it.
/// For one thread; it keeps references to the character and the flags.
class Sight {
public:
    /// With `backFaces`, only hidden triangles are passed.
    Sight(const Character& character, const TriangleFlags& hidden, bool backFaces = false)
        : m_character(character), m_hidden(hidden), m_backFaces(backFaces)
    {
    }

    std::optional<SurfacePoint> fromEye(const Ray& ray) { return cast(ray, -ray.direction); }
    std::optional<SurfacePoint> towardsEye(const Ray& ray) { return cast(ray, ray.direction); }

private:
    std::optional<SurfacePoint> cast(const Ray& ray, glm::vec3 toEye);

    const Character& m_character;
    const TriangleFlags& m_hidden;
    bool m_backFaces;
    TriangleFlags m_passed; ///< The hidden triangles, and those found undrawn; empty until one is.
};

} // namespace mw
