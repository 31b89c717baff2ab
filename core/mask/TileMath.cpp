#include "core/mask/TileMath.h"

#include "core/mask/PlaneMath.h"

#include <ranges>

namespace mw {
namespace {

void addWeights(Tile& tile, const MaterialId& material, const PlanePointer& weights)
{
    const auto found = std::ranges::find(tile.planes, material, &MaterialWeights::material);
    if (found == tile.planes.end()) {
        tile.planes.push_back({material, weights});
    } else {
        found->weights = sum(found->weights, weights);
    }
}

/// Rounds running sums and not single weights, so that errors cannot add up.
void addScaled(Tile& result, const Tile* tile, const PlanePointer& factor)
{
    if (!tile || factor == flatPlane(0)) {
        return;
    }
    if (tile->planes.size() == 1) {
        addWeights(result, tile->planes[0].material, product(tile->planes[0].weights, factor));
        return;
    }
    PlanePointer total = flatPlane(0);
    PlanePointer scaledTotal = flatPlane(0);
    for (const auto& [material, weights] : tile->planes) {
        total = sum(total, weights);
        PlanePointer next = product(total, factor);
        addWeights(result, material, difference(next, scaledTotal));
        scaledTotal = std::move(next);
    }
}

} // namespace

PlanePointer opacityOf(const Tile* tile)
{
    PlanePointer total = flatPlane(0);
    if (tile) {
        for (const MaterialWeights& plane : tile->planes) {
            total = sum(total, plane.weights);
        }
    }
    return total;
}

TilePointer scaled(const TilePointer& tile, const PlanePointer& factor)
{
    if (!tile || factor == flatPlane(255)) {
        return tile;
    }
    Tile result;
    addScaled(result, tile.get(), factor);
    return makeTileOfCollapsed(std::move(result));
}

TilePointer over(const TilePointer& top, const TilePointer& below)
{
    if (!top || !below) {
        return top ? top : below;
    }
    const PlanePointer opacity = opacityOf(top.get());
    if (opacity == flatPlane(255)) {
        return top;
    }
    Tile result = *top;
    addScaled(result, below.get(), inverted(opacity));
    return makeTileOfCollapsed(std::move(result));
}

TilePointer painted(const TilePointer& tile, const MaterialId& material,
                    const PlanePointer& coverage)
{
    if (coverage == flatPlane(0)) {
        return tile;
    }
    Tile result;
    if (!material.isNull()) {
        result.planes.push_back({material, coverage});
    }
    if (tile) {
        addScaled(result, tile.get(), inverted(coverage));
    }
    return makeTileOfCollapsed(std::move(result));
}

TilePointer mixed(const TilePointer& from, const TilePointer& to, const PlanePointer& share)
{
    if (from == to || share == flatPlane(0) || share == flatPlane(255)) {
        return share == flatPlane(0) ? from : to;
    }
    Tile result;
    addScaled(result, from.get(), inverted(share));
    addScaled(result, to.get(), share);
    return makeTileOfCollapsed(std::move(result));
}

TilePointer renamed(const TilePointer& tile, const std::map<MaterialId, MaterialId>& names)
{
    const auto isListed = [&](const auto& plane) { return names.contains(plane.material); };
    if (!tile || std::ranges::none_of(tile->planes, isListed)) {
        return tile;
    }
    Tile result;
    for (const MaterialWeights& plane : tile->planes) {
        const MaterialId& name = isListed(plane) ? names.at(plane.material) : plane.material;
        if (!name.isNull()) {
            addWeights(result, name, plane.weights);
        }
    }
    return makeTileOfCollapsed(std::move(result));
}

TilePointer flattened(std::span<const Layer> layers, int tile,
                      const std::map<MaterialId, MaterialId>& names)
{
    // From the top down to one that hides the rest; then up, which fixes the rounding.
    QVarLengthArray<const Layer*, 16> showing;
    for (const Layer& layer : std::views::reverse(layers)) {
        if (const Tile* paint = layer.visible ? layer.paint.at(tile) : nullptr) {
            showing.push_back(&layer);
            if (layer.opacity == 1 && paint->planes.front().weights == flatPlane(255)) {
                break;
            }
        }
    }
    TilePointer result;
    for (; !showing.empty(); showing.pop_back()) {
        const Layer& layer = *showing.back();
        TilePointer paint = layer.paint.share(tile);
        if (layer.opacity != 1) {
            paint = scaled(paint, flatPlane(toWeight(layer.opacity)));
        }
        result = result ? over(paint, result) : std::move(paint);
    }
    return names.empty() ? std::move(result) : renamed(result, names);
}

TexelBits texelsWonBy(const Tile* tile, const MaterialId& material)
{
    if (!tile) {
        return material.isNull() ? ~TexelBits{} : TexelBits{};
    }
    const auto found = std::ranges::find(tile->planes, material, &MaterialWeights::material);
    if (found == tile->planes.end() && !material.isNull()) {
        return {};
    }
    return texelsEqualTo(*winnersOf(*tile),
                         material.isNull() ? noWinner : std::uint8_t(found - tile->planes.begin()));
}

TilePointer filtered(std::span<const Tile* const> tiles,
                     const std::function<PlanePointer(std::span<const PlanePointer>)>& filter)
{
    std::map<MaterialId, std::vector<std::pair<size_t, PlanePointer>>> planesByMaterial;
    for (size_t index = 0; index < tiles.size(); ++index) {
        if (tiles[index]) {
            for (const auto& [material, weights] : tiles[index]->planes) {
                planesByMaterial[material].emplace_back(index, weights);
            }
        }
    }
    Tile result;
    std::vector<PlanePointer> totals(tiles.size(), flatPlane(0));
    PlanePointer filteredTotal = flatPlane(0);
    for (const auto& [material, planes] : planesByMaterial) {
        for (const auto& [index, weights] : planes) {
            totals[index] = sum(totals[index], weights);
        }
        const bool isEven =
            isFlat(*totals[0]) && std::ranges::count(totals, totals[0]) == std::ssize(totals);
        PlanePointer next = isEven ? totals[0] : collapsed(filter(totals));
        result.planes.push_back({material, difference(next, filteredTotal)});
        filteredTotal = std::move(next);
    }
    return makeTileOfCollapsed(std::move(result));
}

} // namespace mw
