#include "core/export/unity/UnityTarget.h"

#include "core/base/Error.h"
#include "core/export/engine/Template.h"
#include "core/export/folder/FileNames.h"
#include "core/export/folder/Manifest.h"
#include "core/export/unity/ShaderGraph.h"
#include "core/export/unity/UnityAssets.h"
#include "core/export/unity/UnityMaterial.h"
#include "core/export/unity/UnityPackage.h"
#include "core/export/unity/UnityShader.h"

#include <QDirIterator>
#include <utility>

namespace mw {
namespace {

constexpr const char* usualPlace = "Assets/Maskwright";

QString pipelineName(UnityPipeline pipeline)
{
    return QStringList{"URP", "Built-in", "HDRP"}[int(pipeline)];
}

QString rootFor(const ExportSettings& settings)
{
    const QDir folder(settings.folder);
    if (settings.package) {
        return folder.filePath("UnityPackages");
    }
    if (unityProjectOf(settings.folder) == settings.folder) {
        return folder.filePath(usualPlace);
    }
    const bool isRootAlready =
        settings.folder.endsWith("/Maskwright") && !unityProjectOf(settings.folder).isEmpty();
    return isRootAlready ? settings.folder : folder.filePath("Maskwright");
}

/// Two export folders in one project must not share GUIDs.
QString placeInProject(const ExportJob& job)
{
    const QString project = unityProjectOf(job.root);
    return project.isEmpty() || job.settings.package ? usualPlace
                                                     : QDir(project).relativeFilePath(job.root);
}

OutputFile graphFile(const QString& path, const QByteArray& ingredients,
                     std::function<QString()> make)
{
    OutputFile file = generatedFile(path, std::move(make));
    file.recipe = recipeOf({file.recipe, ingredients});
    return file;
}

QByteArray addShader(UnityAssets& assets, const EngineShader& shader, UnityPipeline pipeline)
{
    const QString stem = "Shaders/" + pipelineName(pipeline) + '/' + shader.name();
    if (pipeline != UnityPipeline::Hdrp) {
        return assets.add(
            generatedFile(stem + ".shader", [=] { return unityShader(shader, pipeline); }));
    }
    std::vector functions{surfaceFunction(shader)};
    if (shader.variant.tessellated) {
        functions.push_back(displacementFunction(shader));
    }
    const QByteArray include = assets.add(generatedFile(stem + ".hlsl", [=] {
        QString code;
        for (const GraphFunction& function : functions) {
            code += function.hlsl() + '\n';
        }
        return engineTemplate(
            "unity/Hdrp.hlsl", {},
            {{"name", shader.name()}, {"sliceMacro", shader.sliceMacro("_")}, {"functions", code}});
    }));
    return assets.add(
        graphFile(stem + ".shadergraph", include, [=] { return hdrpGraph(functions, include); }));
}

/// It holds the library's options, and has a name that outlasts any change to them or the paint.
void addDetailStep(UnityAssets& assets, const ExportJob& job, const EngineMaterial& material)
{
    Snapshot shared = job.snapshot;
    shared.character.sets[size_t(material.set)].overrides.clear();
    shared.character.effectMaterials.clear();
    const EngineShader shader =
        EngineShader{.variant = shaderVariant(shared, material.meshMaterial),
                     .uvChannel = material.shader.uvChannel}
            .detailOnly();
    const QString name = "Detail_" + asciiName(job.libraryName) + '_' + shader.style() +
                         (shader.variant.triplanarSpace == Space::World ? "World" : "") +
                         (shader.uvChannel > 0 ? "Uv" + QString::number(shader.uvChannel) : "");
    QString rows;
    for (const glm::vec4 row : shaderConstants(shared, job.masks, material.meshMaterial).slices) {
        rows +=
            QString("    float4(%1, %2, %3, %4),\n")
                .arg(numberText(row.x), numberText(row.y), numberText(row.z), numberText(row.w));
    }
    const GraphFunction function = detailFunction(shader, name);
    const QString stem = libraryFolder(job.libraryName) + '/' + name;
    const QByteArray include =
        assets.add(graphFile(stem + ".hlsl", (shader.name() + rows).toLatin1(), [=] {
            return engineTemplate("unity/Detail.hlsl", {},
                                  {{"name", name}, {"rows", rows}, {"functions", function.hlsl()}});
        }));
    assets.add(graphFile(stem + ".shadersubgraph", shader.name().toLatin1() + include,
                         [=] { return subGraph(function, include); }));
}

std::map<TextureRole, QByteArray> addArrays(UnityAssets& assets, const ExportJob& job,
                                            ExportPlan& plan)
{
    std::map<TextureRole, QByteArray> guids;
    const AtlasGrid grid = atlasGrid(*job.snapshot.library);
    for (const ArrayImages& array : ArrayImages::of(job.snapshot.library, Green::Up)) {
        const QString path =
            libraryFolder(job.libraryName) + '/' + job.libraryName + '_' + array.name() + ".png";
        guids[array.role()] = assets.addTexture(path, array.atlas(), arrayKind(array.role()), grid);
        plan.arrays[array.name().toLower()] =
            QJsonObject{{"atlas", path}, {"columns", grid.columns}, {"rows", grid.rows}};
    }
    return guids;
}

bool isOurShader(const QString& root, const QByteArray& guid)
{
    for (QDirIterator meta(root + "/Shaders", {"*.meta"}, QDir::Files,
                           QDirIterator::Subdirectories);
         meta.hasNext();) {
        if (guidInMeta(meta.next()) == guid) {
            return true;
        }
    }
    return false;
}

void pack(ExportPlan& plan, const ExportJob& job)
{
    std::ranges::move(std::exchange(plan.libraryFiles, {}),
                      std::back_inserter(plan.characterFiles));
    plan.package = characterFolder(job.name) + '/' + job.name + ".unitypackage";
    plan.characterFiles = {unityPackage(plan.package, plan.characterFiles, usualPlace)};
}

ExportPlan planUnity(const ExportJob& job, UnityPipeline pipeline)
{
    ExportPlan plan;
    UnityAssets assets(job, placeInProject(job), plan);
    const std::map<TextureRole, QByteArray> arrays = addArrays(assets, job, plan);

    const EngineCharacter character = engineCharacter(job, Green::Up);
    const QString folder = characterFolder(job.name) + '/';
    const auto pathOf = [&](const EngineTexture& texture) {
        return folder + texture.stem + ".png";
    };
    QByteArrayList textures;
    for (const EngineTexture& texture : character.textures) {
        textures.push_back(assets.addTexture(pathOf(texture), texture.image, texture.kind));
    }
    for (const EngineMaterial& material : character.materials) {
        UnityMaterialLinks links{addShader(assets, material.shader, pipeline),
                                 pipeline == UnityPipeline::Hdrp, arrays};
        links.keepsShader = [isAllowed = job.settings.detailStep,
                             root = job.root](const QByteArray& guid) {
            return isAllowed && !isOurShader(root, guid);
        };
        for (const auto& [role, texture] : material.textures) {
            links.textures[role] = textures[texture];
        }
        const QString path = folder + material.fileName + ".mat";
        assets.add(unityMaterial(path, material, links));
        plan.materials.push_back(QJsonObject{{"name", material.name}, {"file", path}});
        plan.masks[material.set] =
            pathOf(character.textures[size_t(material.textures.at(TextureRole::Mask))]);
        if (job.settings.detailStep) {
            addDetailStep(assets, job, material);
        }
    }
    job.settings.package ? pack(plan, job) : assets.addManifestMeta();
    return plan;
}

QStringList limitsOfUnity(const Snapshot& snapshot, const ExportSettings& settings,
                          UnityPipeline pipeline)
{
    const Library& library = *snapshot.library;
    if (!fitsAtlas(library) && !std::ranges::all_of(library.materials, &Material::isPlain)) {
        throw Error(
            snapshot.character.libraryPath,
            Text::tr(
                "%1 slices of %2 texels make an atlas wider than the 16384 that Unity imports.")
                .arg(library.sliceCount())
                .arg(library.sliceSize),
            Text::tr("Lower the library's slice size."));
    }
    const QStringList flags = flagsOf(snapshot);
    const bool isHdrp = pipeline == UnityPipeline::Hdrp;
    const bool hasOverrides =
        std::ranges::any_of(snapshot.character.sets, [](const TextureSet& set) {
            return set.isActive() && !set.overrides.empty();
        });
    return commonEngineLimits(snapshot) +
           sentencesThatApply({
               {flags.contains("LOCAL_FRAME"),
                Text::tr("Unity gives shaders no bind pose, so patterns projected in local space "
                         "slide as a "
                         "skinned mesh bends. They also follow the imported mesh's own axes and "
                         "scale.")},
               {flags.contains("TESSELLATED"),
                Text::tr("Tessellation needs Direct3D 11, Vulkan or Metal, and Unity culls by the "
                         "bounds "
                         "that the mesh has before it is displaced.")},
               {isHdrp && flags.contains("PN_TRIANGLES"),
                Text::tr("HDRP rounds triangles by its own Phong smoothing, which may open hard "
                         "edges.")},
               {isHdrp && flags.contains("COLOR_ARRAY"),
                Text::tr("HDRP's standard material has no specular intensity for a colour map's "
                         "alpha to move.")},
               {settings.detailStep && hasOverrides,
                Text::tr("The detail step has the library's material options, without a set's "
                         "overrides.")},
           });
}

QString nextStepInUnity(const ExportSettings& settings)
{
    return settings.package
               ? Text::tr("Import the package in Unity, then put its materials on the mesh.")
               : Text::tr(
                     "In Unity, put the materials on the mesh once; later exports update them.");
}

} // namespace

ExportTarget unityTarget(UnityPipeline pipeline)
{
    return {.name = "unity-" + pipelineName(pipeline).toLower().remove('-'),
            .label = "Unity " + pipelineName(pipeline),
            .options = {"package", "detail_step"},
            .root = rootFor,
            .fileName = portableName,
            .matches =
                [pipeline](const QString& folder) {
                    const QString project = unityProjectOf(folder);
                    return !project.isEmpty() && unityPipelineOf(project) == pipeline;
                },
            .limits =
                [pipeline](const Snapshot& snapshot, const ExportSettings& settings) {
                    return limitsOfUnity(snapshot, settings, pipeline);
                },
            .nextStep = nextStepInUnity,
            .plan = [pipeline](const ExportJob& job) { return planUnity(job, pipeline); }};
}

} // namespace mw
