#pragma once

#include "core/import/FlatAreas.h"

#include <optional>
#include <span>

namespace mw {

/// Where one row or column of a grey picture crosses a thin line. Blur lowers a line's crest, but
/// keeps its mass.
struct CrossSection {
    int axis = 0;          ///< 0 if it runs along a row, 1 down a column.
    int scan = 0;          ///< Which row or column.
    int first = 0;         ///< Along the axis, the texel of ground before the line...
    int last = 0;          ///< ...and the one after it.
    glm::ivec2 grounds{0}; ///< The flat levels at those two.
    float centre = 0;      ///< Along the axis.
    float slant = 1;       ///< The cosine between the axis and the line's normal.

    // From the mean of the grounds; negative for a dark line.
    float mass = 0;   ///< Levels times texels, square to the line.
    float crest = 0;  ///< Levels.
    float height = 0; ///< Levels; the mean of the profile, weighted by itself.

    glm::ivec2 texelAt(int along) const
    {
        return axis == 0 ? glm::ivec2(along, scan) : glm::ivec2(scan, along);
    }
};

/// The standard deviation, in texels, of the blur that anti-aliasing alone amounts to.
constexpr float antiAliasingBlur = 0.3f;

/// The same for the usual edge between two of the flat `levels`; unset if there are too few.
std::optional<float> edgeBlur(const FlatAreas& areas, std::span<const int> levels);

/// The sections of each line that lies on flat `levels` and is lighter or darker than both its
/// sides, in order along it. Fainter lines than `leastCrest` are taken for noise.
std::vector<std::vector<CrossSection>>
traceLines(const FlatAreas& areas, std::span<const int> levels, float blur, int leastCrest);

} // namespace mw
