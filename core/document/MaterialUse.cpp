#include "core/document/MaterialUse.h"

#include "core/document/BakedMask.h"
#include "core/mask/SurfaceShares.h"

namespace mw {

std::set<MaterialId> materialsIn(const Character& character)
{
    std::set<MaterialId> materials;
    for (const TextureSet& set : character.sets) {
        for (const Layer& layer : set.layers) {
            const std::vector<MaterialId> found = materialsIn(layer.paint);
            materials.insert(found.begin(), found.end());
        }
    }
    return materials;
}

std::map<MaterialId, double> surfaceShares(const Snapshot& snapshot)
{
    std::vector<Paint> composites;
    for (const TextureSet& set : snapshot.character.sets) {
        composites.push_back(set.isActive() ? compositeOf(set, *snapshot.library) : Paint());
    }
    return surfaceShares(snapshot.character, composites);
}

std::map<MaterialId, double> surfaceShares(const Character& character,
                                           const std::vector<Paint>& composites,
                                           const Progress& progress)
{
    std::map<MaterialId, double> shares;
    double whole = 0;
    for (size_t index = 0; index < composites.size(); ++index) {
        progress.report(double(index) / double(composites.size()));
        if (const TextureSet& set = character.sets[index]; set.isActive()) {
            for (const auto& [material, area] : areaByMaterial(composites[index], *set.layout)) {
                shares[material] += area;
                whole += area;
            }
        }
    }
    for (auto& [material, share] : shares) {
        share /= whole;
    }
    return shares;
}

} // namespace mw
