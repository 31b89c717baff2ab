#include "core/paint/Flood.h"

#include "core/mask/TexelSet.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

/// The runs of `open` that hold any of `seeds`.
std::uint64_t floodRow(std::uint64_t seeds, std::uint64_t open)
{
    std::uint64_t left = open;
    std::uint64_t right = open;
    for (int step = 1; step < tileSide; step *= 2) {
        seeds |= (seeds << step & left) | (seeds >> step & right);
        left &= left << step;
        right &= right >> step;
    }
    return seeds;
}

TexelBits floodTile(TexelBits reached, const TexelBits& open)
{
    for (TexelBits before{}; before != reached;) {
        before = reached;
        std::uint64_t previous = 0;
        for (int step = 0; step < 2 * tileSide; ++step) {
            const auto y = size_t(step < tileSide ? step : 2 * tileSide - 1 - step);
            previous = reached[y] = floodRow((reached[y] | previous) & open[y], open[y]);
        }
    }
    return reached;
}

struct Place {
    int set = 0;
    glm::ivec2 texel{0};
};

class Flood {
public:
    Flood(const Character& character, const std::function<TexelBits(int, int)>& isOpen,
          const TriangleFlags& hidden)
        : m_character(character), m_isOpen(isOpen), m_hidden(hidden)
    {
    }

    Place placeOf(std::uint32_t triangle, glm::vec3 barycentric) const
    {
        const int set = m_character.setOfTriangle(triangle);
        const auto [a, b, c] = m_character.surface->uvCorners(triangle);
        // A little inside, so that a point on an edge is on one of the triangle's own texels.
        const glm::vec2 uv =
            glm::mat3x2(a, b, c) * glm::mix(barycentric, glm::vec3(1.0f / 3), 0.01f);
        return {set, m_character.sets[size_t(set)].tiling().texelAt(uv)};
    }

    void seed(const Place& place)
    {
        const TextureSet& set = m_character.sets[size_t(place.set)];
        if (set.isActive() && !hasReached(place)) {
            TexelBits bits{};
            addTexel(bits, Tiling::offsetOf(place.texel));
            grow(place.set, set.tiling().tileOf(place.texel), bits);
        }
    }

    Region run()
    {
        while (!m_grown.empty()) {
            const auto [set, tile] = m_grown.back();
            m_grown.pop_back();
            const TexelSet& reached = fieldOf(set).reached;
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (const int next = reached.neighbours().beside(tile, step.x, step.y); next >= 0) {
                    grow(set, next, reached.touching(next));
                }
            }
            crossSeams(set, tile);
        }
        Region region;
        for (const auto& [set, field] : m_fields) {
            region[set] = field.reached.toCoverage();
        }
        return region;
    }

private:
    struct Field {
        TexelSet reached;
        TexelSet open;
        std::vector<bool> isKnown;
    };

    Field& fieldOf(int set)
    {
        if (!m_fields.contains(set)) {
            const TexelSet none{TileNeighbours(*m_character.sets[size_t(set)].layout)};
            const auto tiles = size_t(none.neighbours().tiling().tileCount());
            m_fields.emplace(set, Field{none, none, std::vector<bool>(tiles)});
        }
        return m_fields.at(set);
    }

    bool hasReached(const Place& place)
    {
        const TexelSet& reached = fieldOf(place.set).reached;
        return hasTexel(reached[reached.neighbours().tiling().tileOf(place.texel)],
                        Tiling::offsetOf(place.texel));
    }

    void grow(int set, int tile, const TexelBits& seeds)
    {
        Field& field = fieldOf(set);
        if (!field.isKnown[size_t(tile)]) {
            field.isKnown[size_t(tile)] = true;
            const TexelBits& island = m_character.sets[size_t(set)].layout->islandTexels(tile);
            field.open.assign(tile, isEmpty(island) ? island : m_isOpen(set, tile) & island);
        }
        const TexelBits& open = field.open[tile];
        if (!isEmpty(seeds & open & ~field.reached[tile])) {
            field.reached.assign(
                tile, isFull(open) ? open : floodTile(field.reached[tile] | (seeds & open), open));
            m_grown.emplace_back(set, tile);
        }
    }

    void crossSeams(int set, int tile)
    {
        const UvLayout& layout = *m_character.sets[size_t(set)].layout;
        const Topology& topology = m_character.surface->topology();
        for (const Fragment& fragment : layout.fragments(tile)) {
            for (int edge = 0; topology.seams[fragment.triangle] && edge < 3; ++edge) {
                const int other = topology.neighbours[fragment.triangle][edge];
                if ((topology.seams[fragment.triangle] >> edge & 1) && other >= 0 &&
                    (m_hidden.empty() || !m_hidden[size_t(other)])) {
                    crossSeam(layout, fragment.triangle, edge, std::uint32_t(other));
                }
            }
        }
    }

    void crossSeam(const UvLayout& layout, std::uint32_t triangle, int edge, std::uint32_t other)
    {
        const Surface& surface = *m_character.surface;
        const auto ends = std::array{size_t(edge), size_t(edge + 1) % 3};
        const auto uvs = surface.uvCorners(triangle);
        const auto otherCorners = surface.corners(other);
        std::array<glm::vec3, 2> here{glm::vec3(0), glm::vec3(0)};
        std::array<glm::vec3, 2> there = here;
        for (size_t end = 0; end < 2; ++end) {
            const glm::vec3 position = surface.corners(triangle)[ends[end]];
            const auto nearest = std::ranges::min_element(otherCorners, {}, [&](glm::vec3 corner) {
                return glm::distance(corner, position);
            });
            here[end][int(ends[end])] = 1;
            there[end][int(nearest - otherCorners.begin())] = 1;
        }
        const float texels =
            glm::distance(uvs[ends[0]], uvs[ends[1]]) * float(layout.tiling().size);
        const int steps = int(std::min(texels / 3, 256.0f)) + 1;
        for (int step = 0; step < steps; ++step) {
            const float share = (float(step) + 0.5f) / float(steps);
            if (hasReached(placeOf(triangle, glm::mix(here[0], here[1], share)))) {
                seed(placeOf(other, glm::mix(there[0], there[1], share)));
            }
        }
    }

    const Character& m_character;
    const std::function<TexelBits(int, int)>& m_isOpen;
    const TriangleFlags& m_hidden;
    std::map<int, Field> m_fields;
    std::vector<std::pair<int, int>> m_grown; ///< Sets and tiles whose neighbours are due a look.
};

} // namespace

Region flood(const Character& character, std::span<const SurfacePoint> seeds,
             const std::function<TexelBits(int, int)>& isOpen, const TriangleFlags& hidden)
{
    Flood flood(character, isOpen, hidden);
    for (const SurfacePoint& seed : seeds) {
        const int set = character.setOfTriangle(seed.triangle);
        flood.seed(
            {set, character.sets[size_t(set)].tiling().texelAt(character.surface->uvAt(seed))});
    }
    return flood.run();
}

} // namespace mw
