#include "core/mask/Tile.h"

#include "core/mask/PlaneMath.h"

namespace mw {

bool Tile::isFlat() const
{
    return std::ranges::all_of(planes,
                               [](const auto& plane) { return mw::isFlat(*plane.weights); });
}

const Plane* Tile::weightsOf(const MaterialId& material) const
{
    const auto found = std::ranges::find(planes, material, &MaterialWeights::material);
    return found == planes.end() ? nullptr : found->weights.get();
}

MaterialId Tile::winnerAt(int offset) const
{
    MaterialId winner;
    int best = 0;
    int remainder = 255;
    for (const auto& [material, weights] : planes) {
        const int weight = (*weights)[offset];
        remainder -= weight;
        if (weight > best) {
            best = weight;
            winner = material;
        }
    }
    return remainder > best ? MaterialId() : winner;
}

TilePointer makeTile(Tile tile)
{
    for (MaterialWeights& plane : tile.planes) {
        plane.weights = collapsed(std::move(plane.weights));
    }
    return makeTileOfCollapsed(std::move(tile));
}

TilePointer makeTileOfCollapsed(Tile tile)
{
    tile.planes.removeIf([](const auto& plane) { return plane.weights == flatPlane(0); });
    std::sort(tile.planes.begin(), tile.planes.end(),
              [](const auto& a, const auto& b) { return a.material < b.material; });
    return tile.planes.empty() ? nullptr : std::make_shared<const Tile>(std::move(tile));
}

TilePointer solidTile(const MaterialId& material)
{
    return makeTile({{{material, flatPlane(255)}}});
}

bool sameWeights(const Tile* a, const Tile* b)
{
    if (a == b || !a || !b) {
        return a == b;
    }
    return std::ranges::equal(a->planes, b->planes, [](const auto& p, const auto& q) {
        return p.material == q.material && (p.weights == q.weights || *p.weights == *q.weights);
    });
}

PlanePointer winnersOf(const Tile& tile)
{
    QVarLengthArray<LabelledPlane, 8> planes;
    for (const MaterialWeights& plane : tile.planes) {
        planes.push_back({plane.weights.get(), std::uint8_t(planes.size())});
    }
    planes.push_back({flatPlane(0).get(), noWinner});
    return heaviest({planes.data(), size_t(planes.size())}, size_t(planes.size() - 1));
}

MaterialId materialAt(const Paint& paint, glm::ivec2 texel)
{
    const Tile* tile = paint.at(paint.tiling().tileOf(texel));
    return tile ? tile->winnerAt(Tiling::offsetOf(texel)) : MaterialId();
}

std::vector<MaterialId> materialsIn(const Paint& paint)
{
    std::vector<MaterialId> found; // Few, so a plain search is quickest.
    const Tile* previous = nullptr;
    for (const int index : paint.occupied()) {
        const Tile* tile = paint.at(index);
        if (tile != std::exchange(previous, tile)) {
            for (const MaterialWeights& plane : tile->planes) {
                if (std::ranges::find(found, plane.material) == found.end()) {
                    found.push_back(plane.material);
                }
            }
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}

} // namespace mw
