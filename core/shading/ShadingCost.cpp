#include "core/shading/ShadingCost.h"

#include "core/shading/DampingMap.h"
#include "core/shading/ShaderVariant.h"

namespace mw {
namespace {

std::int64_t bytesOf(int side, double bytesPerTexel, bool withMips)
{
    return std::int64_t(double(side) * side * bytesPerTexel * (withMips ? 4.0 / 3 : 1));
}

std::int64_t sliceBytes(const Library& library, bool normal, bool color, bool height)
{
    return bytesOf(library.sliceSize, int(normal) + int(color) + 0.5 * int(height), true);
}

std::int64_t arrayBytes(const Library& library)
{
    const auto anyHas = [&](QString Material::* map) {
        return !std::ranges::all_of(library.materials, &QString::isEmpty, map);
    };
    return library.sliceCount() * sliceBytes(library, anyHas(&Material::normalMap),
                                             anyHas(&Material::colorMap),
                                             anyHas(&Material::heightMap));
}

std::int64_t separateMapBytes(const Library& library, const std::set<const Material*>& materials)
{
    std::int64_t bytes = 0;
    for (const Material* material : materials) {
        bytes += sliceBytes(library, !material->normalMap.isEmpty(), !material->colorMap.isEmpty(),
                            !material->heightMap.isEmpty());
    }
    return bytes;
}

std::set<const Material*> materialsOf(const BakedMask& mask, const Library& library)
{
    std::set<const Material*> materials;
    for (const MaterialId& id : materialsIn(mask.composite())) {
        materials.insert(library.find(id));
    }
    materials.erase(nullptr);
    return materials;
}

int otherReads(const ShaderVariant& variant)
{
    using enum EffectProjection;
    const int planes = variant.effect == TriplanarLocal || variant.effect == TriplanarWorld ? 3 : 1;
    return variant.colorMap + variant.roughnessMap + variant.metallicMap + variant.occlusionMap +
           variant.emissiveMap + variant.effectMask +
           planes * (variant.effectTexture + variant.distortionA + variant.distortionB);
}

void takeDearerReads(ShadingCost& cost, const ShadingCost& other)
{
    for (const auto member : {&ShadingCost::reads, &ShadingCost::borderReads,
                              &ShadingCost::otherReads, &ShadingCost::samplerReads}) {
        cost.*member = std::max(cost.*member, other.*member);
    }
}

ShadingCost readsOf(const ShaderVariant& variant, const TextureSet& set,
                    const std::set<const Material*>& materials)
{
    int planes = 1;
    int separateReads = 0;
    for (const Material* material : materials) {
        const MaterialOptions options = set.optionsFor(*material);
        const int own = variant.triplanar && options.projection == Projection::Triplanar ? 3 : 1;
        planes = std::max(planes, own);
        if (options.mode != ColorMode::None) {
            separateReads += own * (!material->normalMap.isEmpty() + !material->colorMap.isEmpty());
        }
    }
    const bool isSmooth = variant.border == Border::Smooth;
    const int maskReads = variant.mask == MaskType::Blend && isSmooth ? 3 : 1;
    const int detailReads = planes * (variant.normalArray + variant.colorArray);
    const bool sharpens = isSmooth && variant.heightArray && set.options.heightBlend > 0;
    const bool mixes = isSmooth || variant.mask != MaskType::Index;

    ShadingCost cost;
    cost.reads = variant.normalMap + maskReads + detailReads;
    cost.borderReads = cost.reads + (mixes ? detailReads : 0) + (sharpens ? 2 * planes : 0);
    cost.otherReads = otherReads(variant);
    cost.samplerReads =
        variant.normalMap + std::max(int(materials.size() + 3) / 4, 1) + separateReads;
    return cost;
}

} // namespace

ShadingCost setCost(const Snapshot& snapshot, int set, const BakedMask& mask)
{
    const Library& library = *snapshot.library;
    const TextureSet& textureSet = snapshot.character.sets[size_t(set)];
    ShadingCost cost;
    if (!textureSet.isActive()) {
        return cost;
    }
    const std::set<const Material*> materials = materialsOf(mask, library);
    for (const int meshMaterial : textureSet.meshMaterials) {
        takeDearerReads(cost,
                        readsOf(shaderVariant(snapshot, meshMaterial), textureSet, materials));
    }

    const SetOptions& options = textureSet.options;
    const std::int64_t damping =
        options.tessellation == Tessellation::Off ? 0 : bytesOf(dampingMapSize, 1, false);
    cost.materials = int(materials.size());
    // A GPU has no three-byte texel, so a blend mask takes four.
    cost.maskBytes = damping + bytesOf(textureSet.size(), options.mask == MaskType::Index ? 1 : 4,
                                       splatCapacity(options.mask) > 0);
    cost.arrayBytes = arrayBytes(library);
    cost.samplerMaskBytes =
        damping + std::max((cost.materials + 3) / 4, 1) * bytesOf(textureSet.size(), 4, true);
    cost.samplerMapBytes = separateMapBytes(library, materials);
    return cost;
}

ShadingCost characterCost(const Snapshot& snapshot, const std::vector<BakedMask>& masks)
{
    ShadingCost total;
    std::set<const Material*> materials;
    for (size_t set = 0; set < masks.size(); ++set) {
        if (snapshot.character.sets[set].isActive()) {
            const ShadingCost cost = setCost(snapshot, int(set), masks[set]);
            takeDearerReads(total, cost);
            total.maskBytes += cost.maskBytes;
            total.samplerMaskBytes += cost.samplerMaskBytes;
            materials.merge(materialsOf(masks[set], *snapshot.library));
        }
    }
    total.materials = int(materials.size());
    total.arrayBytes = arrayBytes(*snapshot.library);
    total.samplerMapBytes = separateMapBytes(*snapshot.library, materials);
    return total;
}

} // namespace mw
