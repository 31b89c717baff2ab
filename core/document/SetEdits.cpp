#include "core/document/SetEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/mask/GridEdits.h"
#include "core/mask/Padding.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/Raster.h"
#include "core/mask/Resample.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"
#include "core/mask/UvOverlap.h"

namespace mw {
namespace {

void checkSetCount(size_t count)
{
    if (count > limits::textureSets) {
        throw Error({},
                    Text::tr("That would make %1 texture sets, and the limit is %2.")
                        .arg(count)
                        .arg(limits::textureSets),
                    Text::tr("Combine materials in the modelling program."));
    }
}

/// Drops the paint that lies outside `layout`'s islands.
void clipToIslands(Paint& paint, const UvLayout& layout)
{
    remake(paint, paint.occupied(),
           [&](int tile) { return scaled(paint.share(tile), planeOf(layout.islandTexels(tile))); });
}

} // namespace

Tiling checkedTiling(int size, const QString& file)
{
    if (size < tileSide || size > limits::imageSide || !std::has_single_bit(unsigned(size))) {
        throw Error(
            file, Text::tr("A mask cannot be %1 texels a side.").arg(size),
            Text::tr("Use a power of two from %1 to %2.").arg(tileSide).arg(limits::imageSide));
    }
    return {size};
}

Character makeCharacter(std::shared_ptr<const Surface> surface, const Library& library,
                        int maskSize)
{
    const Tiling tiling = checkedTiling(maskSize);
    const std::vector<MeshMaterial>& materials = surface->mesh().materials;
    checkSetCount(materials.size());
    Character character{.id = QUuid::createUuid(), .surface = std::move(surface)};
    for (int index = 0; index < std::ssize(materials); ++index) {
        const MeshMaterial& material = materials[size_t(index)];
        character.baseMaps.push_back(material.baseMaps);
        character.sets.push_back(
            makeTextureSet(character.surface, material.name, {index}, tiling, library));
    }
    return character;
}

TextureSet makeTextureSet(const std::shared_ptr<const Surface>& surface, const QString& name,
                          std::vector<int> meshMaterials, Tiling tiling, const Library& library)
{
    TextureSet set{.name = name, .meshMaterials = std::move(meshMaterials)};
    set.fallback = library.defaultFallback();
    set.layers.push_back({Text::tr("Base"), Paint(tiling)});
    set.layout = std::make_shared<const UvLayout>(surface, set.meshMaterials, tiling);
    set.options.detailScale = measureDetailScale(*set.layout);
    return set;
}

float measureDetailScale(const UvLayout& layout)
{
    double area = 0;
    double uvArea = 0;
    for (const std::uint32_t triangle : layout.triangles()) {
        if (const float inUv = std::abs(signedArea(layout.surface().uvCorners(triangle)));
            inUv > 0) {
            area += layout.surface().area(triangle);
            uvArea += inUv;
        }
    }
    return area > 0 ? float(std::clamp(std::sqrt(area / uvArea), 1e-3, 1e3)) : 1;
}

void resizeSet(Character& character, int set, int size)
{
    TextureSet& resized = character.sets[size_t(set)];
    const Tiling tiling = checkedTiling(size);
    if (tiling == resized.tiling()) {
        return;
    }
    for (Layer& layer : resized.layers) {
        layer.paint = resampled(padded(layer.paint, *resized.layout), tiling);
    }
    resized.layout =
        std::make_shared<const UvLayout>(character.surface, resized.meshMaterials, tiling);
    for (TextureSet& each : character.sets) {
        each.selection.reset();
    }
}

void mergeSets(Character& character, int into, int from)
{
    Character merged = character;
    TextureSet& target = merged.sets[size_t(into)];
    TextureSet& source = merged.sets[size_t(from)];
    const QString refusal =
        Text::tr("\"%1\" cannot be merged into \"%2\"").arg(source.name, target.name);
    if (into == from || source.meshMaterials.empty() || target.meshMaterials.empty()) {
        throw Error({}, refusal + '.', Text::tr("Choose two sets that are both on the mesh."));
    }
    const int size = std::max(target.size(), source.size());
    std::vector<int> materials = target.meshMaterials;
    std::ranges::copy(source.meshMaterials, std::back_inserter(materials));
    std::ranges::sort(materials);
    auto layout = std::make_shared<const UvLayout>(character.surface, materials, Tiling{size});
    const auto collides = [&](std::uint32_t a, std::uint32_t b) {
        return character.setOfTriangle(a) != character.setOfTriangle(b);
    };
    if (!sharedTexels(*layout, collides).empty()) {
        throw Error({}, Text::tr("%1: their UVs overlap.").arg(refusal),
                    Text::tr("Keep them apart, or pack them into one layout first."));
    }
    if (target.layers.size() + source.layers.size() > limits::layers) {
        throw Error({}, Text::tr("%1: they have too many layers.").arg(refusal),
                    Text::tr("Merge some layers first."));
    }

    resizeSet(merged, into, size);
    resizeSet(merged, from, size);
    for (Layer& layer : target.layers) {
        clipToIslands(layer.paint, *target.layout);
    }
    for (Layer& layer : source.layers) {
        if (!layer.paint.empty()) {
            clipToIslands(layer.paint, *source.layout);
            layer.name = source.name + ": " + layer.name;
            target.layers.push_back(layer);
        }
    }
    target.overrides.merge(source.overrides);
    target.meshMaterials = std::move(materials);
    target.layout = std::move(layout);
    merged.sets.erase(merged.sets.begin() + from);
    for (TextureSet& each : merged.sets) {
        each.selection.reset();
    }
    character = std::move(merged);
}

void splitSet(Character& character, int set)
{
    const TextureSet whole = character.sets[size_t(set)];
    if (whole.meshMaterials.size() < 2) {
        return;
    }
    checkSetCount(character.sets.size() + whole.meshMaterials.size() - 1);
    auto place = character.sets.erase(character.sets.begin() + set);
    for (const int material : whole.meshMaterials) {
        TextureSet part = whole;
        part.name = character.mesh().materials[size_t(material)].name;
        while (std::ranges::any_of(character.sets, [&](const TextureSet& other) {
            return other.name.compare(part.name, Qt::CaseInsensitive) == 0;
        })) {
            part.name += '+';
        }
        part.meshMaterials = {material};
        part.layout =
            std::make_shared<const UvLayout>(character.surface, part.meshMaterials, whole.tiling());
        place = character.sets.insert(place, std::move(part)) + 1;
    }
}

} // namespace mw
