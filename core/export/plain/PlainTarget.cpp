#include "core/export/plain/PlainTarget.h"

#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/export/engine/EngineMaterial.h"
#include "core/export/engine/Template.h"
#include "core/export/folder/FileNames.h"
#include "core/export/folder/Manifest.h"
#include "core/export/images/ArrayImages.h"
#include "core/export/images/MaskFile.h"
#include "core/export/plain/Legend.h"
#include "core/image/Resample.h"
#include "core/shading/ShaderSource.h"

namespace mw {
namespace {

/// From the map itself, since the array holds only bytes.
OutputFile heightExr(const QString& path, const QString& map, int side)
{
    return {path,
            recipeOf({map.isEmpty() ? QByteArray() : hashOfFile(map), QByteArray::number(side)}),
            [map, side](QIODevice& device) {
                const FloatImage heights = map.isEmpty()
                                               ? FloatImage(side, side)
                                               : resampleTile(readPicture(map), side, [](auto) {});
                writeExr(device, {side, side, 1, [&](int y, float* row) {
                                      for (int x = 0; x < side; ++x) {
                                          row[x] = std::clamp(heights.at(x, y).r, 0.0f, 1.0f);
                                      }
                                  }});
            }};
}

void addArray(ExportPlan& plan, const ExportJob& job, const ArrayImages& array)
{
    const Library& library = *job.snapshot.library;
    const QString folder = libraryFolder(job.libraryName) + '/';
    const QString stem = folder + job.libraryName + '_' + array.name();
    const auto add = [&](OutputFile file) {
        return plan.libraryFiles.emplace_back(std::move(file)).path;
    };

    QJsonArray slices;
    QJsonArray floats;
    for (int slice = 0; slice < library.sliceCount(); ++slice) {
        const QString name = folder + "Slices/" + array.sliceName(job.libraryName, slice);
        slices.push_back(add(imageFile(name + ".png", array.slice(slice))));
        if (job.settings.heightExr && array.role() == TextureRole::HeightArray) {
            const bool isSpare = slice >= int(library.materials.size());
            const QString map = isSpare ? QString() : library.materials[size_t(slice)].heightMap;
            floats.push_back(add(heightExr(name + ".exr", map, library.sliceSize)));
        }
    }
    QJsonObject json{
        {"slices", slices},
        {"dds", add(array.dds(stem + ".dds", job.settings.dds == DdsCompression::Block))}};
    if (!floats.isEmpty()) {
        json["exr"] = floats;
    }
    if (fitsAtlas(library)) {
        json["atlas"] = add(imageFile(stem + ".png", array.atlas()));
        json["columns"] = atlasGrid(library).columns;
        json["rows"] = atlasGrid(library).rows;
    }
    plan.arrays[array.name().toLower()] = json;
}

OutputFile shaderFile(const QString& stem, const ShaderVariant& variant, bool isGlsl)
{
    const QString extension = isGlsl ? ".glsl" : ".hlsl";
    return generatedFile(stem + extension, [=] {
        QString declarations;
        for (const ShaderTexture& texture : shaderTextures(variant)) {
            declarations += QString(isGlsl ? "uniform sampler2D%1 %2;%3\n"
                                           : "Texture2D%1 %2;%3\nSamplerState %2Sampler;\n")
                                .arg(texture.isArray ? "Array" : "", texture.name,
                                     texture.srgb ? " // sRGB" : "");
        }
        for (const QString& name : shaderVectorNames(variant)) {
            declarations += (isGlsl ? "uniform vec4 " : "float4 ") + name + ";\n";
        }
        // Unreal's prelude is plain Direct3D, once its normal maps are left alone.
        const auto language = isGlsl ? ShaderLanguage::Glsl : ShaderLanguage::Unreal;
        return engineTemplate(
            "plain/Shading.txt", {isGlsl ? "GLSL" : "HLSL"},
            {{"declarations", declarations}, {"functions", shaderFunctions(variant, language)}});
    });
}

QJsonObject materialJson(const ExportJob& job, const ExportPlan& plan,
                         const EngineMaterial& material, const QStringList& files)
{
    QJsonObject textures;
    for (const ShaderTexture& texture : shaderTextures(material.shader.variant)) {
        const auto exported = material.textures.find(texture.role);
        if (texture.isArray) {
            const QString array = textureKindName(arrayKind(texture.role)).section('_', 0, 0);
            textures[texture.name] = plan.arrays[array]["dds"];
        } else if (exported != material.textures.end()) {
            textures[texture.name] = files[exported->second];
        } else {
            textures[texture.name] =
                storedPath(texturePath(job.snapshot.character, material.meshMaterial, texture.role),
                           job.root + '/' + Manifest::fileName);
        }
    }
    QJsonObject vectors;
    for (const NamedVector& vector : material.constants.vectors) {
        vectors[vector.name] = vectorJson(vector.value);
    }
    QJsonArray rows;
    for (const glm::vec4 row : material.constants.slices) {
        rows.push_back(vectorJson(row));
    }
    vectors["MwSlices"] = rows;
    return {
        {"format", "maskwright-material"},       {"version", 1},         {"name", material.name},
        {"two_sided", material.shader.twoSided}, {"textures", textures}, {"constants", vectors}};
}

ExportPlan planFiles(const ExportJob& job)
{
    ExportPlan plan;
    for (const ArrayImages& array : ArrayImages::of(job.snapshot.library, Green::Up)) {
        addArray(plan, job, array);
    }
    plan.libraryFiles.push_back(imageFile(libraryFolder(job.libraryName) + "/Legend.png",
                                          legendImage(job.snapshot.library)));

    const QString folder = characterFolder(job.name) + '/';
    const EngineCharacter character = engineCharacter(job, std::nullopt);
    QStringList files; // Of each texture.
    for (const EngineTexture& texture : character.textures) {
        const int index = int(files.size());
        const auto masked = std::ranges::find(character.materials, index, [](const auto& material) {
            return material.textures.at(TextureRole::Mask);
        });
        plan.characterFiles.push_back(masked == character.materials.end()
                                          ? imageFile(folder + texture.stem + ".png", texture.image)
                                          : maskFile(folder + texture.stem, texture.image,
                                                     job.masks[size_t(masked->set)].encoded(),
                                                     job.settings.maskFormat));
        files.push_back(plan.characterFiles.back().path);
    }
    for (const EngineMaterial& material : character.materials) {
        plan.masks[material.set] = files[material.textures.at(TextureRole::Mask)];
        const QString shader = "Shaders/" + EngineShader{material.shader.variant}.name();
        const QString path = folder + material.fileName + ".material.json";
        QJsonObject json = materialJson(job, plan, material, files);
        for (const bool isGlsl : {true, false}) {
            plan.characterFiles.push_back(shaderFile(shader, material.shader.variant, isGlsl));
            json[isGlsl ? "glsl" : "hlsl"] = plan.characterFiles.back().path;
        }
        plan.characterFiles.push_back(fileOfBytes(path, jsonBytes(json)));
        plan.materials.push_back(QJsonObject{{"name", material.name}, {"file", path}});
    }
    return plan;
}

QStringList limitsOfFiles(const Snapshot& snapshot, const ExportSettings&)
{
    if (fitsAtlas(*snapshot.library)) {
        return {};
    }
    return {Text::tr("An atlas would be over 16384 texels wide, so the arrays go out as slices and "
                     "DDS only.")};
}

} // namespace

ExportTarget plainTarget()
{
    return {.name = "files",
            .label = Text::tr("Plain files"),
            .options = {"mask_format", "dds", "height_exr"},
            .storesSliceCount = false,
            .root = [](const ExportSettings& settings) { return settings.folder; },
            .fileName = portableName,
            .matches = [](const QString&) { return false; },
            .limits = limitsOfFiles,
            .nextStep =
                [](const ExportSettings&) {
                    return Text::tr("Import index and blend masks with sRGB, filtering, mips and "
                                    "compression all off.");
                },
            .plan = planFiles};
}

} // namespace mw
