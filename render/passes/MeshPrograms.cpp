#include "render/passes/MeshPrograms.h"

#include "core/shading/ShaderConstants.h"
#include "core/shading/ShaderSource.h"

namespace mw {
namespace {

QStringList flagsOf(const MeshProgramKey& key)
{
    static const QStringList outputs{"OUTPUT_COLOR", "OUTPUT_WIRE", "OUTPUT_DEPTH",
                                     "OUTPUT_SURFACE"};
    static const QStringList modes{"MODE_LIT",           "MODE_MATERIALS",  "MODE_MASK",
                                   "MODE_NORMALS",       "MODE_BASE_COLOR", "MODE_SHADED_MATERIALS",
                                   "MODE_TEXEL_DENSITY", "MODE_UV_CHECKER", "MODE_FACTORS"};
    return key.variant.flags() << outputs[int(key.output)] << modes[int(key.mode)]
                               << (key.solo ? "SOLO" : "") << (key.environment ? "ENVIRONMENT" : "")
                               << (key.shadows ? "SHADOWS" : "");
}

QString declarations(const ShaderVariant& variant)
{
    QString code;
    for (const ShaderTexture& texture : shaderTextures(variant)) {
        code += QString("layout(binding = %1) uniform %2 %3;\n")
                    .arg(int(texture.role))
                    .arg(texture.isArray ? "sampler2DArray" : "sampler2D", texture.name);
    }
    for (const QString& name : shaderVectorNames(variant)) {
        code += "uniform vec4 " + name + ";\n";
    }
    return code;
}

gl::Program compile(const MeshProgramKey& key)
{
    const auto ours = [flags = flagsOf(key)](const QStringList& files) {
        return selectLines(gl::viewportSource(files), flags);
    };
    const QString uniforms = ours({"MeshUniforms.glsl"});
    const QString shading = uniforms + declarations(key.variant) +
                            shaderFunctions(key.variant, ShaderLanguage::Glsl) +
                            ours({"MeshPoint.glsl"});
    std::vector<gl::Stage> stages{
        {GL_VERTEX_SHADER, uniforms + ours({"Mesh.vert"})},
        {GL_FRAGMENT_SHADER, shading + ours({"Lighting.glsl", "ViewModes.glsl", "Mesh.frag"})}};
    if (key.variant.tessellated) {
        const QString noDerivatives =
            "#define MW_DDX(value) (value)\n#define MW_DDY(value) (value)\n";
        stages.push_back({GL_TESS_CONTROL_SHADER, noDerivatives + shading + ours({"Mesh.tesc"})});
        stages.push_back(
            {GL_TESS_EVALUATION_SHADER, noDerivatives + shading + ours({"Mesh.tese"})});
    }
    return gl::Program(stages);
}

} // namespace

const gl::Program& MeshPrograms::program(const MeshProgramKey& key)
{
    const auto found = m_programs.find(key);
    return (found != m_programs.end() ? found : m_programs.emplace(key, compile(key)).first)
        ->second;
}

} // namespace mw
