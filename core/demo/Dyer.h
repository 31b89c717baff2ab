#pragma once

#include "core/demo/Tailor.h"
#include "core/document/TextureSet.h"
#include "core/image/Image.h"

namespace mw::demo {

/// A figure's base maps and paint, at the size of its mask.
struct DyedFigure {
    Rgba8Image color;
    Rgba8Image surface;  ///< Occlusion, roughness and metallic, at half the size.
    Rgba8Image emissive; ///< At half the size; empty if nothing glows.
    Paint garments;      ///< Each piece's own fabric.
    Paint trim;          ///< Its marks.
};

/// `layout` is that of the tailored mesh. The library holds the starter materials.
DyedFigure dye(const Figure& figure, const TailoredFigure& tailored, const UvLayout& layout,
               const Library& library);

} // namespace mw::demo
