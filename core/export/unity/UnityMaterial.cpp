#include "core/export/unity/UnityMaterial.h"

#include "core/export/engine/Template.h"
#include "core/export/unity/UnityAssets.h"
#include "core/export/unity/UnityYaml.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr const char* textureId = "2800000";
constexpr const char* textureArrayId = "18700000";
constexpr const char* shaderId = "4800000";
constexpr const char* graphId = "-6465566751694194690";

QByteArray reference(const char* fileId, const QByteArray& guid)
{
    return "{fileID: " + QByteArray(fileId) + ", guid: " + guid + ", type: 3}";
}

QByteArray item(const QString& name)
{
    return "- _" + name.toLatin1();
}

bool staysWithItsShader(UnityYaml& material, const UnityMaterialLinks& links)
{
    static const QRegularExpression guid("guid: (\\w+)");
    const QString present = guid.match(material["m_Shader"].value()).captured(1);
    return !present.isEmpty() && links.keepsShader(present.toLatin1());
}

/// HDRP keeps these in the material, where they outlast a change of graph.
void setHdrpSurface(UnityYaml& material, const EngineShader& shader)
{
    const auto setSwitch = [&](const char* name, const QByteArray& keyword, bool isOn) {
        material.at("m_SavedProperties.m_Floats")[item(name)].set(isOn ? "1" : "0");
        material["m_ValidKeywords"].setListed(keyword, isOn);
    };
    setSwitch("AlphaCutoffEnable", "_ALPHATEST_ON", shader.cutOut);
    setSwitch("DoubleSidedEnable", "_DOUBLESIDED_ON", shader.twoSided);
    for (const char* name : {"CullMode", "CullModeForward"}) {
        material.at("m_SavedProperties.m_Floats")[item(name)].set(shader.twoSided ? "0" : "2");
    }
}

bool require(UnityYaml& file, const EngineMaterial& source, const UnityMaterialLinks& links)
{
    if (!file.find("Material")) {
        return false;
    }
    UnityYaml& material = file["Material"];
    if (!staysWithItsShader(material, links)) {
        material["m_Shader"].set(reference(links.isGraph ? graphId : shaderId, links.shader));
        if (links.isGraph) {
            setHdrpSurface(material, source.shader);
        }
    }
    UnityYaml& properties = material["m_SavedProperties"];
    for (const ShaderTexture& texture : shaderTextures(source.shader.variant)) {
        UnityYaml& entry = properties["m_TexEnvs"][item(texture.name)];
        const bool isNew = entry.children().empty();
        entry["m_Texture"].set(reference(texture.isArray ? textureArrayId : textureId,
                                         links.textures.at(texture.role)));
        if (isNew) {
            entry["m_Scale"].set("{x: 1, y: 1}");
            entry["m_Offset"].set("{x: 0, y: 0}");
        }
    }
    for (const auto& [name, value] : source.vectors) {
        properties["m_Colors"][item(name)].set(QString("{r: %1, g: %2, b: %3, a: %4}")
                                                   .arg(numberText(value.x), numberText(value.y),
                                                        numberText(value.z), numberText(value.w))
                                                   .toLatin1());
    }
    return true;
}

} // namespace

OutputFile unityMaterial(const QString& path, const EngineMaterial& material,
                         const UnityMaterialLinks& links)
{
    static const UnityYaml blank = UnityYaml::parse(engineTemplate("unity/Material.mat").toUtf8());
    UnityYaml ours = blank;
    ours.at("Material.m_Name").set(yamlString(material.fileName));
    require(ours, material, links);
    return patchedFile(path, ours.bytes(), [material, links](UnityYaml& file) {
        return require(file, material, links);
    });
}

} // namespace mw
