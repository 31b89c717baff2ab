#pragma once

#include "core/import/FlatAreas.h"

#include <span>

namespace mw {

struct PaletteEntry {
    std::uint8_t label = 0;
    glm::vec3 color{0}; ///< As FlatAreas::colorAt gives it.
};

/// Gives every texel a label from the palette, which must not be empty.
///
/// Flat texels take the nearest colour. On an anti-aliased or JPEG edge the nearest colour may be
/// a third one, so those texels choose only among the flat areas that they lie between. A line too
/// thin to be flat is kept where nothing around it could have mixed to its colour.
/// `known`, unless empty, holds the labels that are settled already, and noLabel elsewhere.
Picture resolveLabels(const FlatAreas& areas, std::span<const PaletteEntry> palette,
                      const GreyImage& known = {});

} // namespace mw
