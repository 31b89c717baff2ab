#include "core/export/unity/TextureImporter.h"

#include "core/base/Limits.h"
#include "core/export/engine/Template.h"
#include "core/export/unity/UnityYaml.h"

namespace mw {
namespace {

// Unity's own enumerations.
enum TextureType { Default = 0, NormalMap = 1, SingleChannel = 10 };
enum TextureShape { Flat = 1, Array = 4 };
enum FilterMode { Point = 0, Bilinear = 1 };
enum TextureFormat { Rgba32 = 4, R8 = 63 };
constexpr int rgbaSwizzle = 0x03020100;

using Settings = std::initializer_list<std::pair<const char*, int>>;

void apply(UnityYaml& block, Settings settings)
{
    for (const auto& [path, value] : settings) {
        block.at(path).set(QByteArray::number(value));
    }
}

bool isAnyOf(TextureKind kind, std::initializer_list<TextureKind> kinds)
{
    return std::ranges::find(kinds, kind) != kinds.end();
}

/// For a texture whose every byte must reach the shader, on every platform.
void requireExactTexels(UnityYaml& importer, TextureKind kind, bool isGrey)
{
    using enum TextureKind;
    apply(importer,
          {{"mipmaps.enableMipMap", kind == SplatMask},
           {"textureSettings.filterMode", isAnyOf(kind, {IndexMask, BlendMask}) ? Point : Bilinear},
           {"textureSettings.aniso", kind == SplatMask},
           {"maxTextureSize", limits::imageSide}});
    for (UnityYaml& platform : importer["platformSettings"].children()) {
        const auto has = [&](const char* key, const char* value) {
            return platform.find(key) && platform.find(key)->value() == value;
        };
        if (has("buildTarget", "DefaultTexturePlatform") || has("overridden", "1")) {
            apply(platform, {{"maxTextureSize", limits::imageSide},
                             {"textureFormat", isGrey ? R8 : Rgba32},
                             {"textureCompression", 0},
                             {"crunchedCompression", 0}});
        }
    }
}

} // namespace

QByteArray textureImporter(TextureKind kind, AtlasGrid grid)
{
    static const UnityYaml defaults =
        UnityYaml::parse(engineTemplate("unity/Texture.meta").toUtf8());
    UnityYaml meta = defaults;
    requireTextureSettings(meta, kind, grid);
    return meta.bytes();
}

bool requireTextureSettings(UnityYaml& meta, TextureKind kind, AtlasGrid grid)
{
    using enum TextureKind;
    if (!meta.find("TextureImporter")) {
        return false;
    }
    const bool isGrey = isAnyOf(kind, {IndexMask, Damping, Height, HeightArray});
    const bool isNormal = isAnyOf(kind, {Normal, NormalArray});
    UnityYaml& importer = meta["TextureImporter"];
    apply(importer,
          {{"textureType", isGrey     ? SingleChannel
                           : isNormal ? NormalMap
                                      : Default},
           {"textureShape", isAnyOf(kind, {NormalArray, ColorArray, HeightArray}) ? Array : Flat},
           {"singleChannelComponent", isGrey},
           {"flipbookColumns", grid.columns},
           {"flipbookRows", grid.rows},
           {"mipmaps.sRGBTexture", kind == Color},
           {"bumpmap.convertToNormalMap", 0},
           {"bumpmap.flipGreenChannel", 0},
           {"textureSettings.wrapU", 0},
           {"textureSettings.wrapV", 0},
           {"nPOTScale", 0},
           {"alphaUsage", isAnyOf(kind, {SplatMask, Color, Data, DataInAlpha, ColorArray})},
           {"alphaIsTransparency", 0},
           {"ignorePngGamma", 1},
           {"swizzle", rgbaSwizzle}});
    if (isAnyOf(kind, {IndexMask, BlendMask, SplatMask, Damping, Height})) {
        requireExactTexels(importer, kind, isGrey);
    }
    return true;
}

} // namespace mw
