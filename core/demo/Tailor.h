#pragma once

#include "core/demo/Figure.h"
#include "core/mesh/Mesh.h"

namespace mw::demo {

/// A figure as a mesh of quads, unwrapped at one scale with every piece upright.
struct TailoredFigure {
    Mesh mesh;
    std::vector<Spot> spots;            ///< One a vertex.
    std::vector<std::uint32_t> pieceOf; ///< One a triangle.
    float metresPerUv = 1;
};

TailoredFigure tailor(const Figure& figure);

} // namespace mw::demo
