#pragma once

#include "core/mask/Plane.h"
#include "core/mask/TexelBits.h"

#include <optional>

namespace mw {

// Arithmetic on whole planes, where 255 stands for 1. Arguments and results are collapsed, and
// never null. A result is one of the arguments whenever a flat plane makes that right.

/// Rounded to nearest.
PlanePointer product(const PlanePointer& a, const PlanePointer& b);
/// Both stop at the ends of the range.
PlanePointer sum(const PlanePointer& a, const PlanePointer& b);
PlanePointer difference(const PlanePointer& a, const PlanePointer& b);
PlanePointer maximum(const PlanePointer& a, const PlanePointer& b);
PlanePointer inverted(const PlanePointer& plane);

/// A coverage tile as a plane, and back: null stands for 0.
const PlanePointer& orZero(const PlanePointer& plane);
PlanePointer orNull(PlanePointer plane);

struct LabelledPlane {
    const Plane* weights = nullptr;
    std::uint8_t label = 0;
};

/// At each texel, the label of the heaviest plane; the first on a tie. What the planes leave of
/// 255 counts towards the one at index `takesRemainder`.
PlanePointer heaviest(std::span<const LabelledPlane> planes, size_t takesRemainder);

/// As heaviest(), then the label of the runner-up, then the runner-up's share of the two weights.
/// Where one plane has all the weight, its label stands twice.
std::array<PlanePointer, 3> heaviestTwo(std::span<const LabelledPlane> planes,
                                        size_t takesRemainder);

TexelBits texelsEqualTo(const Plane& plane, std::uint8_t value);
/// 255 on the texels, 0 elsewhere.
PlanePointer planeOf(const TexelBits& bits);
/// The value that all the texels have, if they agree. There is at least one texel.
std::optional<std::uint8_t> commonValue(const Plane& plane, const TexelBits& bits);

} // namespace mw
