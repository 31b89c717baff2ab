#include "core/mask/SurfaceShares.h"

#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/UvLayout.h"

namespace mw {

std::map<MaterialId, double> areaByMaterial(const Paint& composite, const UvLayout& layout)
{
    using Shares = QVarLengthArray<std::pair<MaterialId, double>, 2>;
    std::vector<Shares> byTile(size_t(layout.tiling().tileCount()));
    const auto measure = [&](int index) {
        const TexelBits& island = layout.islandTexels(index);
        if (isEmpty(island)) {
            return;
        }
        const Tile* tile = composite.at(index);
        const PlanePointer winners = tile ? winnersOf(*tile) : flatPlane(noWinner);
        const auto add = [&](int winner, double area) {
            byTile[size_t(index)].push_back(
                {winner == noWinner ? MaterialId() : tile->planes[winner].material, area});
        };
        if (const auto winner = commonValue(*winners, island)) {
            add(*winner, layout.surfaceArea(index));
            return;
        }
        const std::array<float, tileArea> areas = layout.texelAreas(index);
        std::array<double, 256> totals{};
        for (int offset = 0; offset < tileArea; ++offset) {
            totals[(*winners)[offset]] += areas[size_t(offset)];
        }
        for (int winner = 0; winner < std::ssize(totals); ++winner) {
            if (totals[size_t(winner)] > 0) {
                add(winner, totals[size_t(winner)]);
            }
        }
    };
    parallelFor(layout.tiling().tileCount(), measure, tilesPerTask);

    std::map<MaterialId, double> areas;
    for (const Shares& shares : byTile) {
        for (const auto& [material, area] : shares) {
            if (area > 0) {
                areas[material] += area;
            }
        }
    }
    return areas;
}

} // namespace mw
