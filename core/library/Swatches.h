#pragma once

#include "core/library/Library.h"

namespace mw {

/// The colour that differs most from the library's swatches and from the grey of unassigned
/// surface, as seen with full colour vision and with each of the three dichromacies.
glm::u8vec3 nextSwatch(const Library& library);

/// "#rrggbb".
QString swatchName(glm::u8vec3 swatch);

} // namespace mw
