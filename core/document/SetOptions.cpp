#include "core/document/SetOptions.h"

#include "core/base/Error.h"
#include "core/base/Options.h"

namespace mw {

const OptionTable<SetOptions>& setOptionTable()
{
    using S = SetOptions;
    static const auto table =
        OptionTable<S>()
            .add(&S::mask, {.key = "mask",
                            .label = Text::tr("Mask type"),
                            .help = Text::tr("How the paint is encoded; switching loses nothing"),
                            .choices = maskTypeNames()})
            .add(&S::border, {.key = "border",
                              .label = Text::tr("Border"),
                              .help = Text::tr("How two materials meet"),
                              .choices = {"smooth", "hard", "dither"}})
            .add(&S::heightBlend, {"height_blend", Text::tr("Height blend"),
                                   Text::tr("Lets a smooth border follow the materials' heights")})
            .add(&S::detailScale,
                 {"detail_scale", Text::tr("Detail scale"),
                  Text::tr("Metres of surface per UV unit"), 1e-6, 1e6, 0.1, 8, "m"})
            .add(&S::maskTiling, {"mask_tiling", Text::tr("Mask tiling"),
                                  Text::tr("Repeats the mask itself"), 1e-3, 1e3, 1, 16})
            .add(&S::triplanarSpace,
                 {.key = "triplanar_space",
                  .label = Text::tr("Triplanar space"),
                  .help = Text::tr("Local moves with the object; world stays put"),
                  .choices = {"local", "world"}})
            .add(&S::tessellation, {.key = "tessellation",
                                    .label = Text::tr("Tessellation"),
                                    .help = Text::tr("Silhouette spends triangles where they show"),
                                    .choices = {"off", "uniform", "silhouette"}})
            .add(&S::smoothing, {.key = "smoothing",
                                 .label = Text::tr("Smoothing"),
                                 .help = Text::tr("PN triangles round the surface"),
                                 .choices = {"flat", "pn"}})
            .add(&S::maxFactor, {"max_factor", Text::tr("Maximum factor"),
                                 Text::tr("Divisions of an edge, at most"), 1, 64})
            .add(&S::power,
                 {"power", Text::tr("Power"),
                  Text::tr("Higher keeps triangles nearer the silhouette"), 0, 16, 0.25, 6})
            .add(&S::fadeStart,
                 {"fade_start", Text::tr("Fade start"),
                  Text::tr("Distance at which tessellation starts to fall, in bounding radii"), 0,
                  1e4, 0, 20})
            .add(&S::fadeEnd,
                 {"fade_end", Text::tr("Fade end"),
                  Text::tr("Distance at which the base mesh is left, in bounding radii"), 0, 1e4, 0,
                  40})
            .add(&S::heightMap, {"height_map", Text::tr("Sculpted height"),
                                 Text::tr("A height map in this set's UVs")})
            .add(&S::heightMid, {"height_mid", Text::tr("Mid level"),
                                 Text::tr("The height that moves nothing"), -1e4, 1e4, 0, 1})
            .add(&S::heightAmount,
                 {"height_amount", Text::tr("Amount"), Text::tr("Displacement from black to white"),
                  -100, 100, 0, 0.2, "m"});
    return table;
}

} // namespace mw
