#pragma once

#include "core/paint/Region.h"

namespace mw {

enum class AxisView { Front, Back, Left, Right, Top };

QStringList axisViewNames();

/// A point of view on the mesh. It looks down its own -Z, with X to the right and Y up.
///
/// Positions "on the plane" are metres across the view if it is orthographic, and the tangents of
/// the angles from its axis if it is in perspective.
struct Projector {
    glm::mat4 viewFromMesh{1}; ///< Rigid, or reflected.
    bool perspective = false;

    /// Orthographic, with the plane's origin at the mesh's.
    static Projector along(AxisView view);

    /// Sees the mesh as if its positions were multiplied by `sign`.
    Projector reflected(glm::vec3 sign) const;

    /// The ray through a position on the plane, from outside `bounds` if orthographic.
    Ray rayThrough(glm::vec2 onPlane, const Box& bounds) const;
};

/// Which of the surface under a tool it may take.
struct Reach {
    bool occlusion = true;  ///< Leaves alone what other surface hides.
    bool backFaces = false; ///< Takes faces that look away; two-sided ones are always taken.
    TriangleFlags hidden;   ///< Neither taken nor in the way.
    int set = -1;           ///< One texture set, or -1 for all.
};

/// Inside a closed outline on the projector's plane.
Region outlineRegion(const Character& character, const Projector& projector,
                     std::span<const glm::vec2> outline, const Reach& reach);

} // namespace mw
