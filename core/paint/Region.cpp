#include "core/paint/Region.h"

#include "core/document/BakedMask.h"
#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/Raster.h"
#include "core/mask/TileMath.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

/// Selecting nothing is having no selection.
void dropEmptySelection(Character& character)
{
    const auto selectsAny = [](const TextureSet& set) {
        return set.selection && std::ranges::any_of(set.selection->occupied(), [&](int tile) {
                   const TexelBits& island = set.layout->islandTexels(tile);
                   return !isEmpty(island) && commonValue(*set.selection->at(tile), island) != 0;
               });
    };
    if (std::ranges::none_of(character.sets, selectsAny)) {
        clearSelection(character);
    }
}

} // namespace

Region united(Region a, const Region& b)
{
    for (const auto& [set, coverage] : b) {
        if (const auto [place, isNew] = a.emplace(set, coverage); !isNew) {
            combine(place->second, coverage, coverage.occupied(), maximum);
        }
    }
    return a;
}

Region wholeRegion(const Character& character, int set)
{
    Region region;
    for (int index = 0; index < std::ssize(character.sets); ++index) {
        if (set < 0 ? character.sets[size_t(index)].isActive() : set == index) {
            region[index] = Coverage(character.sets[size_t(index)].tiling(), flatPlane(255));
        }
    }
    return region;
}

Region triangleRegion(const Character& character, std::span<const std::uint32_t> triangles)
{
    const Mesh& mesh = character.mesh();
    std::vector<bool> isTaken(mesh.triangles.size());
    std::vector<bool> isMaterialTaken(mesh.materials.size());
    for (const std::uint32_t triangle : triangles) {
        isTaken[triangle] = true;
        isMaterialTaken[mesh.materialOf[triangle]] = true;
    }
    Region region;
    for (int index = 0; index < std::ssize(character.sets); ++index) {
        const TextureSet& set = character.sets[size_t(index)];
        const auto isTouched = [&](int material) { return isMaterialTaken[size_t(material)]; };
        if (!set.isActive() || std::ranges::none_of(set.meshMaterials, isTouched)) {
            continue;
        }
        const UvLayout& layout = *set.layout;
        const auto cover = [&](int tile) -> PlanePointer {
            const std::span<const Fragment> fragments = layout.fragments(tile);
            const auto taken = std::ranges::count_if(
                fragments, [&](const Fragment& fragment) { return isTaken[fragment.triangle]; });
            if (taken == 0 || taken == std::ssize(fragments)) {
                return taken == 0 ? nullptr : orNull(planeOf(layout.islandTexels(tile)));
            }
            TexelBits bits{};
            for (const Fragment& fragment : fragments) {
                if (isTaken[fragment.triangle]) {
                    addTouchedTexels(bits, layout.cornersIn(tile, fragment));
                }
            }
            return orNull(planeOf(bits));
        };
        remake(region[index] = Coverage(set.tiling()), allTiles(set.tiling()), cover);
    }
    return region;
}

Region materialRegion(const Snapshot& snapshot, const MaterialId& material, int set)
{
    Region region = wholeRegion(snapshot.character, set);
    const MaterialId wanted = snapshot.library->resolve(material);
    for (auto& [index, coverage] : region) {
        const TextureSet& each = snapshot.character.sets[size_t(index)];
        const Paint composite = compositeOf(each, *snapshot.library);
        remake(coverage, allTiles(each.tiling()), [&](int tile) {
            return orNull(
                planeOf(texelsWonBy(composite.at(tile), wanted) & each.layout->islandTexels(tile)));
        });
    }
    return region;
}

void select(Character& character, const Region& region, SelectionMode mode)
{
    for (int index = 0; index < std::ssize(character.sets); ++index) {
        TextureSet& set = character.sets[size_t(index)];
        const Coverage none(set.tiling());
        const Coverage& given = region.contains(index) ? region.at(index) : none;
        // With no selection, one adds to nothing but takes from everything.
        Coverage selection = set.selection.value_or(
            mode == SelectionMode::Add ? none : Coverage(set.tiling(), flatPlane(255)));
        switch (mode) {
        case SelectionMode::Replace:
            selection = given;
            break;
        case SelectionMode::Add:
            combine(selection, given, given.occupied(), maximum);
            break;
        case SelectionMode::Subtract:
            combine(selection, given, given.occupied(), difference);
            break;
        case SelectionMode::Intersect:
            combine(selection, given, selection.occupied(), product);
            break;
        }
        set.selection = std::move(selection);
    }
    dropEmptySelection(character);
}

void invertSelection(Character& character)
{
    for (TextureSet& set : character.sets) {
        Coverage inverse(set.tiling(), flatPlane(255));
        if (set.selection) {
            combine(inverse, *set.selection, set.selection->occupied(), difference);
        }
        set.selection = std::move(inverse);
    }
    dropEmptySelection(character);
}

void clearSelection(Character& character)
{
    for (TextureSet& set : character.sets) {
        set.selection.reset();
    }
}

} // namespace mw
