#include "core/paint/Ink.h"

#include "core/document/SplatChannels.h"
#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/TileMath.h"
#include "core/paint/LayerPainter.h"

namespace mw {

void paintRegion(Snapshot& snapshot, const Region& region, const Ink& ink)
{
    Snapshot result = snapshot;
    for (const auto& entry : region) {
        const TextureSet& set = snapshot.character.sets[size_t(entry.first)];
        const Coverage& coverage = entry.second;
        if (coverage.empty() || !set.isActive() || (set.selection && set.selection->empty())) {
            continue;
        }
        const LayerPainter painter(snapshot, entry.first, ink);
        remake(painter.target(result), coverage.occupied(), [&](int tile) {
            return painter.painted(tile, product(coverage.share(tile), painter.allowed(tile)));
        });
    }
    snapshot = std::move(result);
}

void replaceMaterial(Snapshot& snapshot, const MaterialId& from, const MaterialId& to, int set)
{
    std::map<MaterialId, MaterialId> names{{from, to}};
    for (const auto& [merged, successor] : snapshot.library->aliases) {
        if (successor == from) {
            names[merged] = to;
        }
    }
    const Snapshot start = snapshot;
    for (int index = 0; index < std::ssize(snapshot.character.sets); ++index) {
        if (set >= 0 && set != index) {
            continue;
        }
        TextureSet& changed = snapshot.character.sets[size_t(index)];
        pinChannels(changed, *snapshot.library);
        const bool isLimited = changed.selection || !start.character.lockedMaterials.empty();
        const LayerPainter painter(start, index, {});
        for (Layer& layer : changed.layers) {
            remake(layer.paint, layer.locked ? std::vector<int>() : layer.paint.occupied(),
                   [&](int tile) {
                       const TilePointer old = layer.paint.share(tile);
                       return mixed(old, renamed(old, names),
                                    isLimited ? painter.allowed(tile) : flatPlane(255));
                   });
        }
        if (!isLimited && std::ranges::count(changed.channels, to) == 0) {
            std::ranges::replace(changed.channels, from, to);
        }
    }
}

} // namespace mw
