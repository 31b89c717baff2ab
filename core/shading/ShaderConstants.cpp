#include "core/shading/ShaderConstants.h"

#include "core/mask/UvLayout.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>

namespace mw {
namespace {

using Vectors = std::map<QString, glm::vec4>;

glm::vec4 oneHot(Channel channel)
{
    glm::vec4 selector(0);
    selector[int(channel)] = 1;
    return selector;
}

Vectors baseVectors(const BaseMaps& base)
{
    return {
        {"MwBaseColor", {glm::convertSRGBToLinear(base.color), base.alphaCutoff}},
        {"MwBaseFinish", {base.roughness, base.metallic, base.green == Green::Up ? 1 : -1, 0}},
        {"MwBaseEmissive", {glm::convertSRGBToLinear(base.emissive), 0}},
        {"MwRoughnessChannel", oneHot(base.roughnessChannel)},
        {"MwMetallicChannel", oneHot(base.metallicChannel)},
        {"MwOcclusionChannel", oneHot(base.occlusionChannel)},
    };
}

Vectors maskVectors(const TextureSet& set, const BakedMask& mask, const Library& library)
{
    std::array<float, 5> slices{};
    for (size_t channel = 0; channel < std::min(mask.channels().size(), slices.size()); ++channel) {
        slices[channel] = float(std::max(library.sliceOf(mask.channels()[channel]), 0));
    }
    const SetOptions& options = set.options;
    return {
        {"MwMaskGrid", {set.size(), options.maskTiling, library.sliceCount(), options.detailScale}},
        {"MwChannels", {slices[0], slices[1], slices[2], slices[3]}},
        {"MwBorder", {options.heightBlend, slices[4], library.sliceSize, 0}},
    };
}

/// Metres, from an even sample of the set's triangles.
float typicalEdge(const UvLayout& layout)
{
    const std::vector<std::uint32_t>& triangles = layout.triangles();
    float area = 0;
    float count = 0;
    for (size_t at = 0; at < triangles.size(); at += triangles.size() / 1024 + 1, ++count) {
        area += layout.surface().area(triangles[at]);
    }
    return std::sqrt(2 * area / std::max(count, 1.0f));
}

Vectors tessellationVectors(const TextureSet& set, const Library& library, bool twoSided)
{
    const SetOptions& options = set.options;
    const float radius = set.layout->surface().bounds().radius();
    const glm::vec2 range = glm::abs(displacementRange(set, library));
    const float power = options.tessellation == Tessellation::Uniform ? 0 : options.power;
    // Far enough past the horizon that what is displaced or rounded there no longer peeps over it.
    const float lastFacing = twoSided ? -2.0f : -0.45f;
    return {
        {"MwTessellation",
         {options.maxFactor, power, options.fadeStart * radius, options.fadeEnd * radius}},
        {"MwDisplacement",
         {options.heightMid, options.heightAmount, typicalEdge(*set.layout) / options.maxFactor,
          std::max(range.x, range.y)}},
        {"MwCulling", {lastFacing, 0, 0, 0}},
    };
}

Vectors effectVectors(const Character& character)
{
    const Effect& effect = character.effect;
    const auto motion = [&](float relativeScale, float panX, float panY) {
        glm::vec2 scale(effect.scale * relativeScale);
        if (effect.projection == EffectProjection::Cylindrical) {
            // A whole number of repeats around the body, or it would have a seam.
            const glm::vec3 size =
                character.surface->bounds().max - character.surface->bounds().min;
            const float girth = glm::pi<float>() * std::min(size.x, size.z);
            scale.x = std::copysign(std::max(std::round(std::abs(scale.x) * girth), 1.0f), scale.x);
        }
        return glm::vec4(scale, panX, panY);
    };
    return {
        {"MwEffectTint",
         {glm::convertSRGBToLinear(effect.tint) * effect.intensity, effect.distortion}},
        {"MwEffectShape",
         {effect.sharpnessX, effect.sharpnessY, effect.sharpnessZ,
          character.effectMaterials.empty() ? 1 : 0}},
        {"MwEffectMotion", motion(1, effect.panX, effect.panY)},
        {"MwDistortionAMotion",
         motion(effect.distortionAScale, effect.distortionAPanX, effect.distortionAPanY)},
        {"MwDistortionBMotion",
         motion(effect.distortionBScale, effect.distortionBPanX, effect.distortionBPanY)},
    };
}

float heightScaleOf(const Material& material, const MaterialOptions& options)
{
    return options.mode == ColorMode::None || material.heightMap.isEmpty() ? 0
                                                                           : options.heightScale;
}

/// In the order that Pattern.hlsl lists.
std::array<glm::vec4, rowsPerSlice> sliceRows(const Material& material,
                                              const MaterialOptions& options, bool carriesEffect)
{
    const bool draws = options.mode != ColorMode::None;
    const bool hasNormal = draws && !material.normalMap.isEmpty();
    const bool hasColor = draws && !material.colorMap.isEmpty();
    const bool overlaps = hasColor && options.mode == ColorMode::Overlap;
    const bool triplanar = options.projection == Projection::Triplanar;
    const float angle = glm::radians(options.rotation);
    return {{
        {options.scaleX, options.scaleY, options.offsetX, options.offsetY},
        {std::cos(angle), std::sin(angle), hasNormal ? options.normalScale : 0,
         heightScaleOf(material, options)},
        {hasColor ? options.colorScale : 0, overlaps, options.value, options.threshold},
        {draws ? options.roughness.value_or(-1) : -1, options.sharpness, triplanar, carriesEffect},
    }};
}

std::vector<glm::vec4> sliceTable(const Snapshot& snapshot, const TextureSet& set)
{
    const Library& library = *snapshot.library;
    std::vector<glm::vec4> table;
    const Material spare;
    for (size_t slice = 0; slice < size_t(library.sliceCount()); ++slice) {
        const Material& material =
            slice < library.materials.size() ? library.materials[slice] : spare;
        const auto& chosen = snapshot.character.effectMaterials;
        const bool carriesEffect = chosen.empty() || std::ranges::any_of(chosen, [&](auto& id) {
                                       return library.resolve(id) == material.id;
                                   });
        const auto rows = sliceRows(material, set.optionsFor(material), carriesEffect);
        table.insert(table.end(), rows.begin(), rows.end());
    }
    return table;
}

} // namespace

QStringList shaderVectorNames(const ShaderVariant& variant)
{
    QStringList names{"MwBaseColor", "MwBaseFinish", "MwBaseEmissive"};
    const auto addIf = [&](bool isRead, const QStringList& more) {
        names += isRead ? more : QStringList();
    };
    addIf(variant.roughnessMap, {"MwRoughnessChannel"});
    addIf(variant.metallicMap, {"MwMetallicChannel"});
    addIf(variant.occlusionMap, {"MwOcclusionChannel"});
    addIf(variant.masked, {"MwMaskGrid", "MwBorder"});
    addIf(splatCapacity(variant.mask) > 0, {"MwChannels"});
    addIf(variant.tessellated, {"MwTessellation", "MwDisplacement", "MwCulling"});
    addIf(variant.effect != EffectProjection::Off,
          {"MwEffectTint", "MwEffectShape", "MwEffectMotion"});
    addIf(variant.distortionA, {"MwDistortionAMotion"});
    addIf(variant.distortionB, {"MwDistortionBMotion"});
    return names;
}

ShaderConstants shaderConstants(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                                int meshMaterial)
{
    const Character& character = snapshot.character;
    const BaseMaps& base = character.baseMaps[size_t(meshMaterial)];
    const ShaderVariant variant = shaderVariant(snapshot, meshMaterial);

    ShaderConstants constants;
    Vectors vectors = baseVectors(base);
    if (variant.masked) {
        const auto index = size_t(character.setOfMaterial(meshMaterial));
        const TextureSet& set = character.sets[index];
        vectors.merge(maskVectors(set, masks[index], *snapshot.library));
        vectors.merge(effectVectors(character));
        if (variant.tessellated) {
            vectors.merge(tessellationVectors(set, *snapshot.library, base.twoSided));
        }
        constants.slices = sliceTable(snapshot, set);
    }
    for (const QString& name : shaderVectorNames(variant)) {
        constants.vectors.push_back({name, vectors.at(name)});
    }
    return constants;
}

glm::vec2 displacementRange(const TextureSet& set, const Library& library)
{
    const SetOptions& options = set.options;
    const auto including = [](glm::vec2 range, float metres) {
        return glm::vec2(std::min(range.x, metres), std::max(range.y, metres));
    };
    glm::vec2 materials(0);
    glm::vec2 sculpt(0);
    if (options.tessellation != Tessellation::Off && set.isActive()) {
        for (const Material& material : library.materials) {
            materials = including(materials, heightScaleOf(material, set.optionsFor(material)));
        }
        if (!options.heightMap.isEmpty()) {
            sculpt = including(sculpt, -options.heightMid * options.heightAmount);
            sculpt = including(sculpt, (1 - options.heightMid) * options.heightAmount);
        }
    }
    return materials + sculpt;
}

Box displacedBounds(const Snapshot& snapshot)
{
    float reach = 0;
    for (const TextureSet& set : snapshot.character.sets) {
        reach = std::max(reach, displacementRange(set, *snapshot.library).y);
    }
    const Box& bounds = snapshot.character.surface->bounds();
    return {bounds.min - reach, bounds.max + reach};
}

} // namespace mw
