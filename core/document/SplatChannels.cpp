#include "core/document/SplatChannels.h"

#include "core/document/BakedMask.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {

void MaterialCensus::count(const Tile* tile, int index, const UvLayout& layout, int step)
{
    const TexelBits& island = layout.islandTexels(index);
    if (isEmpty(island)) {
        return;
    }
    if (commonValue(*opacityOf(tile), island) != 255) {
        m_tiles[MaterialId()] += step;
    }
    for (qsizetype plane = 0; tile && plane < tile->planes.size(); ++plane) {
        if (commonValue(*tile->planes[plane].weights, island) != 0) {
            m_tiles[tile->planes[plane].material] += step;
        }
    }
}

bool MaterialCensus::has(const MaterialId& material) const
{
    const auto found = m_tiles.find(material);
    return found != m_tiles.end() && found->second > 0;
}

SplatChannels assignChannels(const TextureSet& set, const Library& library,
                             const MaterialCensus& census)
{
    SplatChannels result{std::vector<MaterialId>(size_t(splatCapacity(set.options.mask)))};
    auto& channels = result.channels;
    if (channels.empty()) {
        return result;
    }
    for (size_t index = 0; index < std::min(channels.size(), set.channels.size()); ++index) {
        const Material* material = library.find(set.channels[index]);
        if (material && std::ranges::count(channels, material->id) == 0) {
            channels[index] = material->id;
        }
    }
    const bool needsFallback = set.options.mask == MaskType::Splat5 && census.has({});
    const MaterialId fallback = needsFallback ? fallbackOf(set, library) : MaterialId();
    const auto isUsed = [&](const MaterialId& id) { return census.has(id) || id == fallback; };
    for (const Material& material : library.materials) {
        if (!isUsed(material.id) || std::ranges::count(channels, material.id) > 0) {
            continue;
        }
        auto free = std::ranges::find(channels, MaterialId());
        if (free == channels.end()) {
            free = std::ranges::find_if_not(channels, isUsed);
        }
        if (free == channels.end()) {
            result.overflow.push_back(material.id);
        } else {
            *free = material.id;
        }
    }
    return result;
}

void pinChannels(TextureSet& set, const Library& library)
{
    if (splatCapacity(set.options.mask) == 0) {
        return;
    }
    const Paint composite = compositeOf(set, library);
    MaterialCensus census;
    for (int tile = 0; tile < set.tiling().tileCount(); ++tile) {
        census.count(composite.at(tile), tile, *set.layout, 1);
    }
    set.channels = assignChannels(set, library, census).channels;
}

MaterialId fallbackOf(const TextureSet& set, const Library& library)
{
    const Material* material = library.find(set.fallback);
    return material ? material->id : library.defaultFallback();
}

} // namespace mw
