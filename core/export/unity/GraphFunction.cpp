#include "core/export/unity/GraphFunction.h"

#include "core/export/engine/Template.h"
#include "core/shading/ShaderSource.h"

namespace mw {
namespace {

using enum GraphPort::Type;

// Shader Graph's CoordinateSpace.
enum CoordinateSpace { ObjectSpace = 0, WorldSpace = 2, AbsoluteWorldSpace = 4 };

void addFrame(std::vector<GraphPort>& ports, const QString& suffix, CoordinateSpace space)
{
    // HDRP's plain world positions are relative to the camera.
    ports.push_back(
        {"position" + suffix,
         Float3,
         "PositionNode",
         {{"m_SGVersion", 1}, {"m_Space", space == WorldSpace ? AbsoluteWorldSpace : space}}});
    ports.push_back({"normal" + suffix, Float3, "NormalVectorNode", {{"m_Space", space}}});
    ports.push_back({"tangent" + suffix, Float3, "TangentVectorNode", {{"m_Space", space}}});
    ports.push_back({"bitangent" + suffix, Float3, "BitangentVectorNode", {{"m_Space", space}}});
}

/// What Point.hlsl reads, then the textures and vectors.
std::vector<GraphPort> inputsOf(const EngineShader& shader, const QStringList& vectors,
                                bool needsWorld)
{
    std::vector<GraphPort> ports{{"uv", Float2, "UVNode", {{"m_OutputChannel", shader.uvChannel}}}};
    if (shader.variant.effect != EffectProjection::Off) {
        ports.push_back(
            {"secondUv", Float2, "UVNode", {{"m_OutputChannel", shader.secondUvChannel}}});
        ports.push_back({"screen", Float2, "ScreenPositionNode", {{"m_ScreenSpaceType", 0}}});
        ports.push_back({"time", Float, "TimeNode"});
    }
    if (shader.flags().contains("LOCAL_FRAME")) {
        addFrame(ports, "OS", ObjectSpace);
    }
    if (needsWorld || shader.flags().contains("WORLD_FRAME")) {
        addFrame(ports, "WS", WorldSpace);
    }
    for (const ShaderTexture& texture : shaderTextures(shader.variant)) {
        ports.push_back({'_' + texture.name, texture.isArray ? TextureArray : Texture});
    }
    for (const QString& name : vectors) {
        ports.push_back({'_' + name, Float4});
    }
    return ports;
}

QString typeName(GraphPort::Type type)
{
    return QStringList{
        "float", "float2", "float3", "float4", "Texture2D", "Texture2DArray"}[int(type)];
}

} // namespace

QString GraphFunction::hlsl() const
{
    QStringList plain;
    QStringList graph;
    QStringList passed;
    for (const GraphPort& port : inputs) {
        const QString declaration = typeName(port.type) + ' ' + port.name;
        if (port.type == Texture || port.type == TextureArray) {
            plain << declaration + ", SamplerState sampler" + port.name;
            graph << "Unity" + declaration;
            passed << port.name + ".tex, " + port.name + ".samplerstate";
        } else {
            plain << declaration;
            graph << declaration;
            passed << port.name;
        }
    }
    for (const GraphPort& port : outputs) {
        plain << "out " + typeName(port.type) + ' ' + port.name;
        graph << plain.back();
        passed << port.name;
    }
    return engineTemplate(
        "unity/GraphFunction.hlsl", {},
        {{"name", name},
         {"plain", plain.join(",\n    ")},
         {"graph", graph.join(",\n    ")},
         {"passed", passed.join(",\n        ")},
         {"body", flatShaderBody(shader.variant, engineTemplate(statements, shader.flags()),
                                 ShaderLanguage::Unity)}});
}

GraphFunction surfaceFunction(const EngineShader& shader)
{
    return {"MaskwrightSurface",
            shader,
            inputsOf(shader, shader.vectorNames(), false),
            {{"outColor", Float3, "SurfaceDescription.BaseColor"},
             {"outNormal", Float3, "SurfaceDescription.NormalTS"},
             {"outMetallic", Float, "SurfaceDescription.Metallic"},
             {"outSmoothness", Float, "SurfaceDescription.Smoothness"},
             {"outOcclusion", Float, "SurfaceDescription.Occlusion"},
             {"outAlpha", Float, "SurfaceDescription.Alpha"},
             {"outEmission", Float3, "SurfaceDescription.Emission"}},
            "unity/GraphSurface.hlsl"};
}

GraphFunction displacementFunction(const EngineShader& shader)
{
    const EngineShader own = shader.displacementOnly();
    return {"MaskwrightDisplacement",
            own,
            inputsOf(own, withoutBaseVectors(own.vectorNames()), true),
            {{"outFactor", Float, "VertexDescription.TessellationFactor"},
             {"outOffset", Float3, "VertexDescription.TessellationDisplacement"}},
            "unity/GraphDisplacement.hlsl"};
}

GraphFunction detailFunction(const EngineShader& shader, const QString& name)
{
    const auto valued = [](float x, float y, float z) {
        return QJsonObject{{"m_Value", QJsonObject{{"x", x}, {"y", y}, {"z", z}, {"w", 0}}}};
    };
    std::vector<GraphPort> inputs{{"baseColor", Float3, {}, valued(0.5f, 0.5f, 0.5f)},
                                  {"baseNormal", Float3, {}, valued(0, 0, 1)},
                                  {"baseSmoothness", Float, {}, {{"m_Value", 0.5}}}};
    std::ranges::move(
        inputsOf(shader, withoutBaseVectors(shaderVectorNames(shader.variant)), false),
        std::back_inserter(inputs));
    return {name,
            shader,
            inputs,
            {{"outColor", Float3, "Color"},
             {"outNormal", Float3, "Normal"},
             {"outSmoothness", Float, "Smoothness"},
             {"outSpecular", Float, "Specular"}},
            "unity/GraphDetail.hlsl"};
}

} // namespace mw
