#include "core/document/Effect.h"

#include "core/base/Error.h"
#include "core/base/Options.h"

namespace mw {
namespace {

OptionInfo sharpness(const QString& key, const QString& label)
{
    return {key, label, Text::tr("How abruptly this axis's plane gives way"), 0, 128, 1, 32};
}

OptionInfo pan(const QString& key, const QString& label)
{
    return {key, label, Text::tr("Tiles a second"), -100, 100, -1, 1};
}

OptionInfo distortionScale(const QString& key, const QString& label)
{
    return {key, label, Text::tr("Relative to the effect's scale"), -1e3, 1e3, 0.1, 4};
}

} // namespace

const OptionTable<Effect>& effectTable()
{
    using E = Effect;
    static const auto table =
        OptionTable<E>()
            .add(&E::projection, {.key = "projection",
                                  .label = Text::tr("Projection"),
                                  .help = Text::tr("How the texture is laid on the character"),
                                  .choices = {"off", "triplanar-local", "triplanar-world",
                                              "cylindrical", "screen", "uv2"}})
            .add(&E::texture, {"texture", Text::tr("Texture"), Text::tr("The pattern that glows")})
            .add(&E::tint, {"tint", Text::tr("Tint"), Text::tr("Multiplies the texture")})
            .add(&E::intensity, {"intensity", Text::tr("Intensity"),
                                 Text::tr("Brightness of the glow"), 0, 1e3, 0, 8})
            .add(&E::scale,
                 {"scale", Text::tr("Scale"), Text::tr("Repeats per metre"), -1e4, 1e4, 0.1, 16})
            .add(&E::sharpnessX, sharpness("sharpness_x", Text::tr("Sharpness X")))
            .add(&E::sharpnessY, sharpness("sharpness_y", Text::tr("Sharpness Y")))
            .add(&E::sharpnessZ, sharpness("sharpness_z", Text::tr("Sharpness Z")))
            .add(&E::panX, pan("pan_x", Text::tr("Pan X")))
            .add(&E::panY, pan("pan_y", Text::tr("Pan Y")))
            .add(&E::distortion,
                 {"distortion", Text::tr("Distortion"),
                  Text::tr("How far the two textures below push the pattern, in tiles"), -16, 16, 0,
                  1})
            .add(&E::distortionA, {"distortion_a", Text::tr("Distortion A"),
                                   Text::tr("Red pushes across, green up")})
            .add(&E::distortionAScale, distortionScale("distortion_a_scale", Text::tr("A scale")))
            .add(&E::distortionAPanX, pan("distortion_a_pan_x", Text::tr("A pan X")))
            .add(&E::distortionAPanY, pan("distortion_a_pan_y", Text::tr("A pan Y")))
            .add(&E::distortionB,
                 {"distortion_b", Text::tr("Distortion B"), Text::tr("Added to distortion A")})
            .add(&E::distortionBScale, distortionScale("distortion_b_scale", Text::tr("B scale")))
            .add(&E::distortionBPanX, pan("distortion_b_pan_x", Text::tr("B pan X")))
            .add(&E::distortionBPanY, pan("distortion_b_pan_y", Text::tr("B pan Y")))
            .add(&E::mask,
                 {"mask", Text::tr("Mask"), Text::tr("Multiplies the effect, in the painted UVs")});
    return table;
}

} // namespace mw
