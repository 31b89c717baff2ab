#include "core/export/unreal/UnrealShader.h"

#include "core/base/Json.h"
#include "core/export/engine/Template.h"
#include "core/shading/ShaderSource.h"

#include <QRegularExpression>

namespace mw {
namespace {

/// Adds the body of one Custom node, and describes the node. `part` names its template.
QJsonObject addNode(std::vector<OutputFile>& files, const QString& stem, const QString& part,
                    const EngineShader& shader, const QStringList& vectors)
{
    const QString statements =
        engineTemplate("unreal/" + part + ".hlsl", shader.flags() << part.toUpper());
    files.push_back(generatedFile(stem + '_' + part + ".hlsl", [=] {
        return shader.sliceMacro({}) + flatShaderBody(shader.variant, statements);
    }));

    // What the statements read of the geometry is named InSomething; the script knows each.
    static const QRegularExpression geometry(R"(\bIn[A-Z]\w+)");
    QStringList inputs;
    for (const QRegularExpressionMatch& match : geometry.globalMatch(statements)) {
        inputs.push_back(match.captured());
    }
    inputs.removeDuplicates();
    for (const ShaderTexture& texture : shaderTextures(shader.variant)) {
        inputs.push_back(texture.name);
    }
    return {{"title", "Maskwright " + part.toLower()},
            {"code", files.back().path},
            {"inputs", QJsonArray::fromStringList(inputs + vectors)}};
}

QString addDescription(std::vector<OutputFile>& files, const QString& stem,
                       const EngineShader& shader, QJsonObject json)
{
    json["format"] = "maskwright-unreal-graph";
    json["version"] = 1;
    json["uv_channel"] = shader.uvChannel;
    json["second_uv_channel"] = shader.secondUvChannel;
    return files.emplace_back(fileOfBytes(stem + ".json", jsonBytes(json))).path;
}

} // namespace

QString addUnrealMaster(std::vector<OutputFile>& files, const EngineShader& shader)
{
    const QString stem = "Masters/M_" + shader.name();
    QJsonObject json{{"cut_out", shader.cutOut},
                     {"two_sided", shader.twoSided},
                     {"surface", addNode(files, stem, "Surface", shader, shader.vectorNames())}};
    if (shader.variant.tessellated) {
        const EngineShader own = shader.displacementOnly();
        QJsonObject node = addNode(files, stem, "Displacement", own,
                                   withoutBaseVectors(own.vectorNames()) << reachVector);
        node["pn_triangles"] = shader.variant.pnTriangles;
        json["displacement"] = node;
    }
    return addDescription(files, stem, shader, json);
}

QString addUnrealFunction(std::vector<OutputFile>& files, const EngineShader& shader)
{
    const EngineShader own = shader.detailOnly();
    const QString stem = "Masters/MF_Detail_" + own.name();
    return addDescription(
        files, stem, own,
        {{"detail", addNode(files, stem, "Detail", own, withoutBaseVectors(own.vectorNames()))}});
}

} // namespace mw
