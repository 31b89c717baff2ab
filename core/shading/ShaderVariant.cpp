#include "core/shading/ShaderVariant.h"

namespace mw {
namespace {

void chooseDetail(ShaderVariant& variant, const TextureSet& set, const Library& library)
{
    variant.mask = set.options.mask;
    variant.border = set.options.border;
    variant.tessellated = set.options.tessellation != Tessellation::Off;
    variant.pnTriangles = variant.tessellated && set.options.smoothing == Smoothing::Pn;

    // From the whole library, so that no stroke changes the shader.
    const bool readsHeights = variant.tessellated || variant.border == Border::Smooth;
    for (const Material& material : library.materials) {
        const MaterialOptions options = set.optionsFor(material);
        if (options.mode != ColorMode::None && !material.isPlain()) {
            variant.normalArray |= !material.normalMap.isEmpty();
            variant.colorArray |= !material.colorMap.isEmpty();
            variant.heightArray |= !material.heightMap.isEmpty() && readsHeights;
            variant.triplanar |= options.projection == Projection::Triplanar;
        }
    }
    variant.triplanarSpace = variant.triplanar ? set.options.triplanarSpace : Space::Local;
}

} // namespace

QStringList ShaderVariant::flags() const
{
    using enum EffectProjection;
    const std::initializer_list<std::pair<const char*, bool>> all{
        {"MASKED", masked},
        {"MASK_INDEX", mask == MaskType::Index},
        {"MASK_BLEND", mask == MaskType::Blend},
        {"MASK_SPLAT", splatCapacity(mask) > 0},
        {"MASK_SPLAT4", mask == MaskType::Splat4},
        {"MASK_SPLAT5", mask == MaskType::Splat5},
        {"BORDER_SMOOTH", border == Border::Smooth},
        {"BORDER_DITHER", border == Border::Dither},
        {"SEVERAL_MATERIALS", mask != MaskType::Index || border == Border::Smooth},
        {"NORMAL_ARRAY", normalArray},
        {"COLOR_ARRAY", colorArray},
        {"HEIGHT_ARRAY", heightArray},
        {"TRIPLANAR", triplanar},
        {"TRIPLANAR_WORLD", triplanarSpace == Space::World},
        {"COLOR_MAP", colorMap},
        {"NORMAL_MAP", normalMap},
        {"ROUGHNESS_MAP", roughnessMap},
        {"METALLIC_MAP", metallicMap},
        {"OCCLUSION_MAP", occlusionMap},
        {"EMISSIVE_MAP", emissiveMap},
        {"TESSELLATED", tessellated},
        {"PN_TRIANGLES", pnTriangles},
        {"HEIGHT_MAP", heightMap},
        {"EFFECT", effect != Off},
        {"EFFECT_TRIPLANAR", effect == TriplanarLocal || effect == TriplanarWorld},
        {"EFFECT_WORLD", effect == TriplanarWorld},
        {"EFFECT_CYLINDRICAL", effect == Cylindrical},
        {"EFFECT_SCREEN", effect == Screen},
        {"EFFECT_SECOND_UV", effect == SecondUv},
        {"EFFECT_TEXTURE", effectTexture},
        {"DISTORTION_A", distortionA},
        {"DISTORTION_B", distortionB},
        {"EFFECT_MASK", effectMask},
    };
    QStringList names;
    for (const auto& [name, isSet] : all) {
        if (isSet) {
            names.push_back(name);
        }
    }
    return names;
}

ShaderVariant shaderVariant(const Snapshot& snapshot, int meshMaterial)
{
    using enum TextureRole;
    const Character& character = snapshot.character;
    const auto has = [&](TextureRole role) {
        return !texturePath(character, meshMaterial, role).isEmpty();
    };

    ShaderVariant variant;
    variant.colorMap = has(ColorMap);
    variant.normalMap = has(NormalMap);
    variant.roughnessMap = has(RoughnessMap);
    variant.metallicMap = has(MetallicMap);
    variant.occlusionMap = has(OcclusionMap);
    variant.emissiveMap = has(EmissiveMap);

    const int set = character.setOfMaterial(meshMaterial);
    variant.masked = set >= 0 && character.sets[size_t(set)].isActive();
    if (!variant.masked) {
        return variant;
    }
    chooseDetail(variant, character.sets[size_t(set)], *snapshot.library);
    variant.heightMap = variant.tessellated && has(HeightMap);

    variant.effect = character.effect.projection;
    if (variant.effect != EffectProjection::Off) {
        variant.effectTexture = has(Effect);
        variant.distortionA = variant.effectTexture && has(DistortionA);
        variant.distortionB = variant.effectTexture && has(DistortionB);
        variant.effectMask = has(EffectMask);
    }
    return variant;
}

std::vector<ShaderTexture> shaderTextures(const ShaderVariant& variant)
{
    using enum TextureRole;
    const std::initializer_list<std::pair<bool, ShaderTexture>> all{
        {variant.masked, {Mask, "MwMask"}},
        {variant.normalArray, {.role = NormalArray, .name = "MwNormals", .isArray = true}},
        {variant.colorArray, {.role = ColorArray, .name = "MwColors", .isArray = true}},
        {variant.heightArray, {.role = HeightArray, .name = "MwHeights", .isArray = true}},
        {variant.colorMap, {.role = ColorMap, .name = "MwColorMap", .srgb = true}},
        {variant.normalMap, {NormalMap, "MwNormalMap"}},
        {variant.roughnessMap, {RoughnessMap, "MwRoughnessMap"}},
        {variant.metallicMap, {MetallicMap, "MwMetallicMap"}},
        {variant.occlusionMap, {OcclusionMap, "MwOcclusionMap"}},
        {variant.emissiveMap, {.role = EmissiveMap, .name = "MwEmissiveMap", .srgb = true}},
        {variant.heightMap, {HeightMap, "MwHeightMap"}},
        {variant.tessellated, {Damping, "MwDamping"}},
        {variant.effectTexture, {.role = Effect, .name = "MwEffect", .srgb = true}},
        {variant.distortionA, {DistortionA, "MwDistortionA"}},
        {variant.distortionB, {DistortionB, "MwDistortionB"}},
        {variant.effectMask, {EffectMask, "MwEffectMask"}},
    };
    std::vector<ShaderTexture> textures;
    for (const auto& [isNeeded, texture] : all) {
        if (isNeeded) {
            textures.push_back(texture);
        }
    }
    return textures;
}

QString texturePath(const Character& character, int meshMaterial, TextureRole role)
{
    const BaseMaps& base = character.baseMaps[size_t(meshMaterial)];
    switch (role) {
    case TextureRole::ColorMap:
        return base.colorMap;
    case TextureRole::NormalMap:
        return base.normalMap;
    case TextureRole::RoughnessMap:
        return base.roughnessMap;
    case TextureRole::MetallicMap:
        return base.metallicMap;
    case TextureRole::OcclusionMap:
        return base.occlusionMap;
    case TextureRole::EmissiveMap:
        return base.emissiveMap;
    case TextureRole::Effect:
        return character.effect.texture;
    case TextureRole::DistortionA:
        return character.effect.distortionA;
    case TextureRole::DistortionB:
        return character.effect.distortionB;
    case TextureRole::EffectMask:
        return character.effect.mask;
    case TextureRole::HeightMap: {
        const int set = character.setOfMaterial(meshMaterial);
        return set < 0 ? QString() : character.sets[size_t(set)].options.heightMap;
    }
    default:
        return {};
    }
}

} // namespace mw
