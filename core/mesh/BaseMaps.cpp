#include "core/mesh/BaseMaps.h"

#include "core/base/Error.h"
#include "core/base/Options.h"

namespace mw {
namespace {

OptionInfo channelOption(const QString& key, const QString& label)
{
    return {.key = key,
            .label = label,
            .help = Text::tr("The channel of a packed map that holds it"),
            .choices = {"r", "g", "b", "a"}};
}

} // namespace

const OptionTable<BaseMaps>& baseMapTable()
{
    using B = BaseMaps;
    static const auto table =
        OptionTable<B>()
            .add(&B::colorMap, {"color_map", Text::tr("Colour map"), Text::tr("The base colour")})
            .add(&B::color, {"color", Text::tr("Colour"), Text::tr("Multiplies the colour map")})
            .add(&B::alphaCutoff, {"alpha_cutoff", Text::tr("Cut-out"),
                                   Text::tr("Alpha below this is cut out; 0 is opaque")})
            .add(&B::normalMap,
                 {"normal_map", Text::tr("Normal map"), Text::tr("Tangent-space normals")})
            .add(&B::green, {.key = "green",
                             .label = Text::tr("Green"),
                             .help = Text::tr("Up is OpenGL and Unity; down is DirectX and Unreal"),
                             .choices = {"up", "down"}})
            .add(&B::roughnessMap,
                 {"roughness_map", Text::tr("Roughness map"), Text::tr("White is rough")})
            .add(&B::roughnessChannel,
                 channelOption("roughness_channel", Text::tr("Roughness channel")))
            .add(&B::roughness,
                 {"roughness", Text::tr("Roughness"), Text::tr("Multiplies the roughness map")})
            .add(&B::metallicMap,
                 {"metallic_map", Text::tr("Metallic map"), Text::tr("White is metal")})
            .add(&B::metallicChannel,
                 channelOption("metallic_channel", Text::tr("Metallic channel")))
            .add(&B::metallic,
                 {"metallic", Text::tr("Metallic"), Text::tr("Multiplies the metallic map")})
            .add(&B::occlusionMap, {"occlusion_map", Text::tr("Occlusion map"),
                                    Text::tr("Black gets no ambient light")})
            .add(&B::occlusionChannel,
                 channelOption("occlusion_channel", Text::tr("Occlusion channel")))
            .add(&B::emissiveMap,
                 {"emissive_map", Text::tr("Emissive map"), Text::tr("Where the surface glows")})
            .add(&B::emissive,
                 {"emissive", Text::tr("Emissive"), Text::tr("Multiplies the emissive map")})
            .add(&B::twoSided,
                 {"two_sided", Text::tr("Two-sided"), Text::tr("Draws back faces too")});
    return table;
}

} // namespace mw
