#pragma once

#include "core/mask/TexelBits.h"
#include "core/mask/Tile.h"

#include <functional>
#include <map>

namespace mw {

class UvLayout;

/// Which tile lies beside which. The mask's edges join only where an island really crosses them.
class TileNeighbours {
public:
    explicit TileNeighbours(const UvLayout& layout);

    const Tiling& tiling() const { return m_tiling; }
    /// -1 beyond an edge that does not join.
    int beside(int tile, int across, int down) const;

private:
    Tiling m_tiling;
    glm::bvec2 m_joins{false};
};

/// A set of a mask's texels, one bit each. Threads may change different tiles at once.
class TexelSet {
public:
    explicit TexelSet(const TileNeighbours& neighbours);
    /// Made on all cores from `bitsOf(tile)`.
    TexelSet(const TileNeighbours& neighbours, const std::function<TexelBits(int)>& bitsOf);

    const TileNeighbours& neighbours() const { return m_neighbours; }
    /// Tile -1 is empty.
    const TexelBits& operator[](int tile) const;
    bool hasAnyOn(int tile) const { return tile >= 0 && m_tiles[size_t(tile)]; }
    void assign(int tile, const TexelBits& bits);

    /// The tile's texels that are in the set, or share a side with one that is.
    TexelBits touching(int tile) const;
    /// The tile's texels at most `radius` from one in the set; the radius is at most a tile.
    TexelBits within(int tile, int radius) const;

    Coverage toCoverage() const;

private:
    TileNeighbours m_neighbours;
    std::vector<std::shared_ptr<const TexelBits>> m_tiles;
};

/// The island texels on which each material wins; under the null id, the unassigned ones.
std::map<MaterialId, TexelSet> texelsByWinner(const Paint& paint, const UvLayout& layout);

} // namespace mw
