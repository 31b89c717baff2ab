#include "core/paint/Spread.h"

#include "core/document/BakedMask.h"
#include "core/mask/GridEdits.h"

namespace mw {

TexelsByMaterial spread(const TexelsByMaterial& seeds, TexelSet open, int steps)
{
    const TileNeighbours& neighbours = open.neighbours();
    struct Front {
        MaterialId material;
        TexelSet reached;
        std::vector<int> tiles; ///< Where it last advanced.
    };
    std::vector<Front> fronts;
    TexelsByMaterial taken;
    for (const auto& seed : seeds) {
        std::vector<int> tiles = allTiles(neighbours.tiling());
        std::erase_if(tiles, [&](int tile) { return !seed.second.hasAnyOn(tile); });
        fronts.push_back({seed.first, seed.second, std::move(tiles)});
    }
    const auto advance = [&](Front& front) {
        std::vector<int> next;
        for (const int tile : front.tiles) {
            for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                if (const int other = neighbours.beside(tile, step.x, step.y);
                    open.hasAnyOn(other)) {
                    next.push_back(other);
                }
            }
        }
        sortUnique(next);
        std::vector<TexelBits> gains(next.size());
        std::ranges::transform(next, gains.begin(),
                               [&](int tile) { return front.reached.touching(tile) & open[tile]; });
        front.tiles.clear();
        for (size_t index = 0; index < next.size(); ++index) {
            if (const int tile = next[index]; !isEmpty(gains[index])) {
                front.tiles.push_back(tile);
                front.reached.assign(tile, front.reached[tile] | gains[index]);
                open.assign(tile, open[tile] & ~gains[index]);
            }
        }
    };
    const auto isMoving = [](const Front& front) { return !front.tiles.empty(); };
    for (int step = 0; step < steps && std::ranges::any_of(fronts, isMoving); ++step) {
        std::ranges::for_each(fronts, advance);
    }
    for (const Front& front : fronts) {
        const TexelSet& before = seeds.at(front.material);
        taken.emplace(front.material, TexelSet(neighbours, [&](int tile) {
                          return front.reached[tile] & ~before[tile];
                      }));
    }
    return taken;
}

std::map<MaterialId, std::vector<std::uint32_t>> nearestMaterials(const Snapshot& snapshot, int set)
{
    const Character& character = snapshot.character;
    const Surface& surface = *character.surface;
    std::vector<Paint> composites;
    for (const TextureSet& each : character.sets) {
        composites.push_back(each.isActive() ? compositeOf(each, *snapshot.library) : Paint());
    }
    std::vector<MaterialId> materials(surface.mesh().triangles.size());
    std::vector<std::uint32_t> queue;
    for (std::uint32_t triangle = 0; triangle < materials.size(); ++triangle) {
        const Paint& paint = composites[size_t(character.setOfTriangle(triangle))];
        const auto [a, b, c] = surface.uvCorners(triangle);
        materials[triangle] = materialAt(paint, paint.tiling().texelAt((a + b + c) / 3.0f));
        if (!materials[triangle].isNull()) {
            queue.push_back(triangle);
        }
    }
    std::map<MaterialId, std::vector<std::uint32_t>> result;
    for (size_t next = 0; next < queue.size(); ++next) {
        const std::uint32_t triangle = queue[next];
        if (character.setOfTriangle(triangle) == set) {
            result[materials[triangle]].push_back(triangle);
        }
        for (int edge = 0; edge < 3; ++edge) {
            const int other = surface.topology().neighbours[triangle][edge];
            if (other >= 0 && materials[size_t(other)].isNull()) {
                materials[size_t(other)] = materials[triangle];
                queue.push_back(std::uint32_t(other));
            }
        }
    }
    return result;
}

} // namespace mw
