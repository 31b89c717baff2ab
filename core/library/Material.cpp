#include "core/library/Material.h"

#include "core/base/Error.h"
#include "core/base/Options.h"

namespace mw {

const OptionTable<MaterialOptions>& materialOptionTable()
{
    using M = MaterialOptions;
    static const auto table =
        OptionTable<M>()
            .add(&M::scaleX, {"scale_x", Text::tr("Scale X"), Text::tr("Repeats per metre, across"),
                              -1e4, 1e4, 0.5, 64, " / m"})
            .add(&M::scaleY, {"scale_y", Text::tr("Scale Y"), Text::tr("Repeats per metre, up"),
                              -1e4, 1e4, 0.5, 64, " / m"})
            .add(&M::offsetX, {"offset_x", Text::tr("Offset X"), Text::tr("Shift across, in tiles"),
                               -1e4, 1e4, 0, 1})
            .add(&M::offsetY, {"offset_y", Text::tr("Offset Y"), Text::tr("Shift up, in tiles"),
                               -1e4, 1e4, 0, 1})
            .add(&M::rotation,
                 {"rotation", Text::tr("Rotation"), Text::tr("Turns the pattern and its normals"),
                  -360, 360, -180, 180, "°"})
            .add(&M::normalScale, {"normal_scale", Text::tr("Normal strength"),
                                   Text::tr("0 is flat"), -16, 16, 0, 3})
            .add(&M::mode, {.key = "mode",
                            .label = Text::tr("Colour mode"),
                            .help = Text::tr("Overlay shades the base colour; overlap covers it"),
                            .choices = {"none", "overlay", "overlap"}})
            .add(&M::colorScale, {"color_scale", Text::tr("Colour strength"),
                                  Text::tr("0 hides the detail colour"), 0, 16, 0, 2})
            .add(&M::center, {"center", Text::tr("Centre on mid-grey"),
                              Text::tr("Keeps an overlay from tinting the base colour")})
            .add(&M::value,
                 {"value", Text::tr("Value"),
                  Text::tr("Overlap: 0 shows it wherever it is painted, 1 nowhere"), 0, 1})
            .add(&M::threshold, {"threshold", Text::tr("Threshold"),
                                 Text::tr("Overlap: how soft its edge is"), 0, 1})
            .add(&M::roughness, {"roughness", Text::tr("Roughness"),
                                 Text::tr("Replaces the base map's roughness"), 0, 1})
            .add(&M::heightScale, {"height_scale", Text::tr("Height"),
                                   Text::tr("Displacement of white"), -100, 100, 0, 0.05, "m"})
            .add(&M::projection, {.key = "projection",
                                  .label = Text::tr("Projection"),
                                  .help = Text::tr("Triplanar ignores the UV layout"),
                                  .choices = {"uv", "triplanar"}})
            .add(&M::sharpness,
                 {"sharpness", Text::tr("Sharpness"),
                  Text::tr("Triplanar: how abruptly the planes meet"), 0, 128, 1, 32});
    return table;
}

} // namespace mw
