#include "core/export/unreal/UnrealTarget.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/export/engine/EngineMaterial.h"
#include "core/export/folder/FileNames.h"
#include "core/export/folder/Manifest.h"
#include "core/export/images/ArrayImages.h"
#include "core/export/unreal/UnrealShader.h"

namespace mw {
namespace {

constexpr const char* scriptName = "maskwright_import.py";

/// Unreal's PNG importer may recolour transparent texels; its TGA importer does not.
QString extensionFor(TextureKind kind)
{
    using enum TextureKind;
    return kind == SplatMask || kind == ColorArray || kind == DataInAlpha ? ".tga" : ".png";
}

void addArrays(ExportPlan& plan, const ExportJob& job)
{
    const QString folder = libraryFolder(job.libraryName) + "/Slices/";
    for (const ArrayImages& array : ArrayImages::of(job.snapshot.library, Green::Down)) {
        QJsonArray files;
        for (int slice = 0; slice < job.snapshot.library->sliceCount(); ++slice) {
            const QString path = folder + array.sliceName("T_" + job.libraryName, slice) +
                                 extensionFor(arrayKind(array.role()));
            plan.libraryFiles.push_back(imageFile(path, array.slice(slice)));
            files.push_back(path);
        }
        plan.arrays[array.name().toLower()] = QJsonObject{{"slices", files}};
    }
}

QJsonObject vectorsJson(const ExportJob& job, const EngineMaterial& material)
{
    QJsonObject vectors;
    for (const auto& [name, value] : material.vectors) {
        vectors[name] = vectorJson(value);
    }
    if (material.shader.variant.tessellated) {
        const glm::vec2 range = displacementRange(job.snapshot.character.sets[size_t(material.set)],
                                                  *job.snapshot.library);
        vectors[reachVector] = vectorJson({range.x, range.y - range.x, 0, 0});
    }
    return vectors;
}

ExportPlan planUnreal(const ExportJob& job)
{
    ExportPlan plan;
    addArrays(plan, job);
    std::vector<OutputFile>& files = plan.characterFiles;
    files.push_back(generatedFile(scriptName, [] {
        return QString(readFile(QString(":/engines/unreal/") + scriptName)).remove('\r');
    }));

    // An asset is named after its file.
    const QString folder = characterFolder(job.name) + '/';
    const EngineCharacter character = engineCharacter(job, Green::Down);
    std::vector<QJsonObject> pictures;
    for (const EngineTexture& texture : character.textures) {
        files.push_back(
            imageFile(folder + "T_" + texture.stem + extensionFor(texture.kind), texture.image));
        pictures.push_back({{"file", files.back().path}, {"kind", textureKindName(texture.kind)}});
    }
    for (const EngineMaterial& material : character.materials) {
        QJsonObject textures;
        for (const ShaderTexture& texture : shaderTextures(material.shader.variant)) {
            textures[texture.name] =
                texture.isArray ? QJsonObject{{"kind", textureKindName(arrayKind(texture.role))}}
                                : pictures[size_t(material.textures.at(texture.role))];
        }
        QJsonObject json{{"format", "maskwright-unreal-material"},
                         {"version", 1},
                         {"master", addUnrealMaster(files, material.shader)},
                         {"textures", textures},
                         {"vectors", vectorsJson(job, material)}};
        if (job.settings.detailStep) {
            json["function"] = addUnrealFunction(files, material.shader);
        }
        const QString path = folder + "MI_" + job.name + '_' + material.fileName + ".json";
        files.push_back(fileOfBytes(path, jsonBytes(json)));
        plan.materials.push_back(QJsonObject{{"name", material.name}, {"file", path}});
        plan.masks[material.set] =
            pictures[size_t(material.textures.at(TextureRole::Mask))]["file"].toString();
    }
    return plan;
}

QStringList limitsOfUnreal(const Snapshot& snapshot, const ExportSettings&)
{
    const QStringList flags = flagsOf(snapshot);
    const bool isTessellated = flags.contains("TESSELLATED");
    return commonEngineLimits(snapshot) +
           sentencesThatApply({
               {isTessellated,
                Text::tr(
                    "Unreal 5.0 to 5.2 cannot displace. Later versions do it through Nanite, "
                    "perhaps not on a skinned mesh. Before 5.7, and in 4.27, you drag the last "
                    "wires yourself; the script says which.")},
               {isTessellated,
                Text::tr("Unreal chooses the tessellation density, so the maximum factor does not "
                         "go across. Only 4.27 has silhouette mode and PN triangles.")},
               {isTessellated && flags.contains("LOCAL_FRAME") && flags.contains("TRIPLANAR"),
                Text::tr("Displacement has no bind pose to go by, so triplanar heights slide as a "
                         "skinned mesh bends.")},
           });
}

bool isUnrealProject(const QDir& folder)
{
    return !folder.entryList({"*.uproject"}, QDir::Files).isEmpty();
}

} // namespace

ExportTarget unrealTarget()
{
    return {.name = "unreal",
            .label = "Unreal Engine",
            .options = {"detail_step"},
            // Beside Content, where the editor would offer to import each picture its own way.
            .root =
                [](const ExportSettings& settings) {
                    return QDir(settings.folder).filePath("MaskwrightImport");
                },
            .fileName = asciiName,
            .matches =
                [](const QString& folder) {
                    return !enclosingProject(folder, isUnrealProject).isEmpty();
                },
            .limits = limitsOfUnreal,
            .nextStep =
                [](const ExportSettings&) {
                    return Text::tr(
                               "In Unreal, run %1 with Execute Python Script, and put the material "
                               "instances on the mesh.")
                        .arg(scriptName);
                },
            .plan = planUnreal};
}

} // namespace mw
