#pragma once

#include "core/paint/Mirror.h"
#include "core/paint/Region.h"

namespace mw {

enum class FillBy { Triangle, Polygon, Angle, Island, Part, MeshMaterial, Region, Color };

/// As edit scripts spell them, in order.
QStringList fillByNames();

struct FillRule {
    FillBy by = FillBy::Island;
    float angle = 30;       ///< Degrees between neighbouring faces that still count as one surface.
    float tolerance = 0.1f; ///< 0..1: how far a base colour may differ from the clicked one.
    Mirror mirror;
    TriangleFlags hidden;
};

/// Whether the rule takes whole triangles, as all do but Region and Color.
bool takesTriangles(FillBy by);

/// What a click takes, for a rule that takes triangles; in order. Cheap enough for hovering.
std::vector<std::uint32_t> fillTriangles(const Surface& surface, const SurfacePoint& click,
                                         const FillRule& rule);

/// What a click takes, for any rule. Throws Error if Color finds no base colour map to go by.
Region fillRegion(const Snapshot& snapshot, const SurfacePoint& click, const FillRule& rule);

} // namespace mw
