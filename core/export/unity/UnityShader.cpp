#include "core/export/unity/UnityShader.h"

#include "core/export/engine/Template.h"
#include "core/shading/ShaderSource.h"

namespace mw {
namespace {

/// Direct3D 11 has 16 samplers, and the pipeline's lighting takes its share. Textures that are
/// always read together, and imported alike, have one between them. Each group is in order.
QString samplerOwner(const ShaderTexture& texture, const std::vector<ShaderTexture>& all)
{
    using enum TextureRole;
    const auto groupOf = [](const ShaderTexture& member) {
        const TextureRole role = member.role;
        return role == MetallicMap || role == OcclusionMap ? RoughnessMap
               : role == DistortionB                       ? DistortionA
                                                           : role;
    };
    return std::ranges::find(all, groupOf(texture), groupOf)->name;
}

} // namespace

QString unityShader(const EngineShader& shader, UnityPipeline pipeline)
{
    QString properties;
    QString textures;
    QString vectors;
    const std::vector<ShaderTexture> all = shaderTextures(shader.variant);
    for (const ShaderTexture& texture : all) {
        const QString shape = texture.isArray ? "2DArray" : "2D";
        const QString owner = samplerOwner(texture, all);
        properties += QString("        [NoScaleOffset] _%1 (\"%2\", %3) = \"\" {}\n")
                          .arg(texture.name, texture.name.mid(2), shape);
        textures +=
            "Texture" + shape + " _" + texture.name + ";\n" +
            (owner == texture.name ? "SamplerState sampler_" + owner + ';'
                                   : "#define sampler_" + texture.name + " sampler_" + owner) +
            '\n';
    }
    for (const QString& name : shader.vectorNames()) {
        properties +=
            QString("        _%1 (\"%2\", Vector) = (0, 0, 0, 0)\n").arg(name, name.mid(2));
        vectors += "float4 _" + name + ";\n";
    }
    QStringList flags = shader.flags();
    if (shader.variant.effect == EffectProjection::SecondUv &&
        shader.secondUvChannel != shader.uvChannel) {
        flags.push_back("OWN_SECOND_UV");
    }
    return engineTemplate(
        pipeline == UnityPipeline::Urp ? "unity/Urp.shader" : "unity/Builtin.shader", flags,
        {{"name", shader.name()},
         {"properties", properties},
         {"renderTags", shader.cutOut
                            ? R"("RenderType" = "TransparentCutout" "Queue" = "AlphaTest")"
                            : R"("RenderType" = "Opaque" "Queue" = "Geometry")"},
         {"cull", shader.twoSided ? "Off" : "Back"},
         {"textures", textures},
         {"vectors", vectors},
         {"uvChannel", QString::number(shader.uvChannel)},
         {"secondUvChannel", QString::number(shader.secondUvChannel)},
         {"sliceMacro", shader.sliceMacro("_")},
         {"functions", shaderFunctions(shader.variant, ShaderLanguage::Unity)}});
}

} // namespace mw
