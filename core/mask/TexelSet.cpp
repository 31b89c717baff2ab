#include "core/mask/TexelSet.h"

#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/Raster.h"
#include "core/mask/UvLayout.h"

namespace mw {

TileNeighbours::TileNeighbours(const UvLayout& layout) : m_tiling(layout.tiling())
{
    const float margin = touchMargin / float(m_tiling.size);
    for (const std::uint32_t triangle : layout.triangles()) {
        const auto [a, b, c] = layout.surface().uvCorners(triangle);
        const glm::vec2 low = glm::floor(glm::min(a, glm::min(b, c)) + margin);
        const glm::vec2 high = glm::floor(glm::max(a, glm::max(b, c)) - margin);
        m_joins = m_joins || glm::lessThan(low, high);
    }
}

int TileNeighbours::beside(int tile, int across, int down) const
{
    const glm::ivec2 at = m_tiling.originOf(tile) / tileSide + glm::ivec2(across, down);
    const auto isBeyond = [&](int axis) {
        return !m_joins[axis] && (at[axis] < 0 || at[axis] >= m_tiling.tilesAcross());
    };
    return tile < 0 || isBeyond(0) || isBeyond(1) ? -1 : m_tiling.tileAt(at.x, at.y);
}

TexelSet::TexelSet(const TileNeighbours& neighbours)
    : m_neighbours(neighbours), m_tiles(size_t(neighbours.tiling().tileCount()))
{
}

TexelSet::TexelSet(const TileNeighbours& neighbours, const std::function<TexelBits(int)>& bitsOf)
    : TexelSet(neighbours)
{
    parallelFor(int(m_tiles.size()), [&](int tile) { assign(tile, bitsOf(tile)); }, tilesPerTask);
}

const TexelBits& TexelSet::operator[](int tile) const
{
    static const TexelBits none{};
    return hasAnyOn(tile) ? *m_tiles[size_t(tile)] : none;
}

void TexelSet::assign(int tile, const TexelBits& bits)
{
    static const auto all = std::make_shared<const TexelBits>(~TexelBits{});
    m_tiles[size_t(tile)] = isEmpty(bits)  ? nullptr
                            : isFull(bits) ? all
                                           : std::make_shared<const TexelBits>(bits);
}

TexelBits TexelSet::touching(int tile) const
{
    return dilatedAcrossTiles([&](int across, int down) -> const TexelBits& {
        return (*this)[m_neighbours.beside(tile, across, down)];
    });
}

TexelBits TexelSet::within(int tile, int radius) const
{
    std::array<std::array<const TexelBits*, 3>, 3> around{};
    bool isAnyNear = false;
    for (int index = 0; index < 9; ++index) {
        const int other = m_neighbours.beside(tile, index % 3 - 1, index / 3 - 1);
        around[size_t(index / 3)][size_t(index % 3)] = &(*this)[other];
        isAnyNear = isAnyNear || hasAnyOn(other);
    }
    TexelBits result = (*this)[tile];
    if (!isAnyNear || isFull(result)) {
        return result;
    }
    for (int y = 0; y < tileSide; ++y) {
        // A disc is a stack of rows. Take in the widest first, and widen all a texel at a time.
        std::array<std::uint64_t, 3> row{};
        int rise = 0;
        for (int halfWidth = radius; halfWidth >= 0; --halfWidth) {
            row = {row[0] | row[0] << 1,
                   row[1] | row[1] << 1 | row[1] >> 1 | row[0] >> 63 | row[2] << 63,
                   row[2] | row[2] >> 1};
            for (; rise * rise + halfWidth * halfWidth <= radius * radius; ++rise) {
                for (const int from : {tileSide + y - rise, tileSide + y + rise}) {
                    for (size_t column = 0; column < 3; ++column) {
                        row[column] |=
                            (*around[size_t(from / tileSide)][column])[size_t(from % tileSide)];
                    }
                }
            }
        }
        result[size_t(y)] = row[1];
    }
    return result;
}

Coverage TexelSet::toCoverage() const
{
    Coverage coverage(m_neighbours.tiling());
    remake(coverage, allTiles(coverage.tiling()),
           [&](int tile) { return hasAnyOn(tile) ? planeOf((*this)[tile]) : nullptr; });
    return coverage;
}

std::map<MaterialId, TexelSet> texelsByWinner(const Paint& paint, const UvLayout& layout)
{
    const TileNeighbours neighbours(layout);
    std::map<MaterialId, TexelSet> sets{{MaterialId(), TexelSet(neighbours)}};
    for (const MaterialId& material : materialsIn(paint)) {
        sets.emplace(material, neighbours);
    }
    const auto sortTile = [&](int index) {
        const Tile* tile = paint.at(index);
        const PlanePointer winners = tile ? winnersOf(*tile) : flatPlane(noWinner);
        const auto take = [&](const MaterialId& material, std::uint8_t label) {
            sets.at(material).assign(index,
                                     texelsEqualTo(*winners, label) & layout.islandTexels(index));
        };
        take({}, noWinner);
        for (qsizetype plane = 0; tile && plane < tile->planes.size(); ++plane) {
            take(tile->planes[plane].material, std::uint8_t(plane));
        }
    };
    parallelFor(layout.tiling().tileCount(), sortTile, tilesPerTask);
    return sets;
}

} // namespace mw
