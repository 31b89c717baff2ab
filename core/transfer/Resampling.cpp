#include "core/transfer/Resampling.h"

#include "core/document/TextureSet.h"
#include "core/mask/UvLayout.h"

namespace mw {

Footprint::Footprint(const UvLayout& layout, glm::vec2 uv)
{
    const Tiling& tiling = layout.tiling();
    const glm::vec2 at = tiling.toTexels(glm::fract(uv)) - 0.5f;
    const glm::ivec2 first(glm::floor(at));
    const glm::vec2 beyond = glm::fract(at);
    std::array<float, 4> weights;
    float total = 0;
    const TexelBits* islands = nullptr;
    for (size_t tap = 0; tap < 4; ++tap) {
        const glm::ivec2 step(tap % 2, tap / 2);
        tiles[tap] = tiling.tileOf(first + step);
        offsets[tap] = Tiling::offsetOf(first + step);
        if (tap == 0 || tiles[tap] != tiles[tap - 1]) {
            islands = &layout.islandTexels(tiles[tap]);
        }
        const bool isInside =
            (*islands)[size_t(offsets[tap] / tileSide)] >> offsets[tap] % tileSide & 1;
        const glm::vec2 nearness = glm::mix(1.0f - beyond, beyond, glm::vec2(step));
        weights[tap] = nearness.x * nearness.y * (isInside ? 1 : 1e-6f);
        total += weights[tap];
    }
    int given = 0;
    for (size_t tap = 0; tap < 4; ++tap) {
        given += shares[tap] = int(weights[tap] / total * 256);
    }
    *std::ranges::max_element(shares) += 256 - given;
}

bool FlatSpot::holds(const TextureSet& source, glm::vec2 uv)
{
    const Tiling tiling = source.tiling();
    const glm::ivec2 first(glm::floor(tiling.toTexels(uv) - 0.5f));
    if (tiling.tileOf(first) != tiling.tileOf(first + 1)) {
        return false;
    }
    if (set != &source || tile != tiling.tileOf(first)) {
        set = &source;
        tile = tiling.tileOf(first);
        tiles.clear();
        for (const Layer& layer : source.layers) {
            tiles.push_back(layer.paint.at(tile));
        }
        isFlat = std::ranges::all_of(tiles, [](const Tile* at) { return !at || at->isFlat(); });
    }
    return isFlat;
}

void TileBuilder::sample(int offset, const Paint& source, const Footprint& footprint)
{
    struct Sum {
        const MaterialId* material;
        int weight; ///< In 256ths of a level.
    };
    QVarLengthArray<Sum, 8> sums;
    const Tile* tile = nullptr;
    for (size_t tap = 0; tap < 4; ++tap) {
        if (tap == 0 || footprint.tiles[tap] != footprint.tiles[tap - 1]) {
            tile = source.at(footprint.tiles[tap]);
        }
        for (qsizetype index = 0; tile && index < tile->planes.size(); ++index) {
            const auto& [material, plane] = tile->planes[index];
            if (const int weight = (*plane)[footprint.offsets[tap]] * footprint.shares[tap]) {
                const auto found = std::ranges::find_if(sums, [id = &material](const Sum& sum) {
                    return sum.material == id || *sum.material == *id;
                });
                (found == sums.end() ? sums.emplace_back(Sum{&material, 0}) : *found).weight +=
                    weight;
            }
        }
    }
    // Rounding the running total keeps a fully painted texel full, and never overfills one.
    int running = 0;
    for (const Sum& sum : sums) {
        put(offset, *sum.material, (running + sum.weight + 128) / 256 - (running + 128) / 256);
        running += sum.weight;
    }
}

void TileBuilder::copy(int offset, const Tile& source)
{
    for (const auto& [material, plane] : source.planes) {
        put(offset, material, (*plane)[offset]);
    }
}

void TileBuilder::put(int offset, const MaterialId& material, int weight)
{
    const auto found = std::ranges::find(m_weights, material, &Weights::material);
    Weights& weights = found != m_weights.end()
                           ? *found
                           : m_weights.emplace_back(Weights{material, std::make_shared<Plane>()});
    (*weights.plane)[offset] = std::uint8_t(weight);
    weights.fullTexels += weight == 255;
}

TilePointer TileBuilder::finish(int texelCount) const
{
    Tile tile;
    for (const Weights& weights : m_weights) {
        if (weights.fullTexels == texelCount) {
            return solidTile(weights.material);
        }
        tile.planes.push_back({weights.material, weights.plane});
    }
    return makeTile(std::move(tile));
}

} // namespace mw
