#include "core/paint/Specks.h"

#include "core/mask/GridEdits.h"
#include "core/mask/UvLayout.h"

#include <mutex>

namespace mw {
namespace {

/// Walks the patches of a set that start on one tile, as far as the tiles around it.
class PatchWalker {
public:
    PatchWalker(const TexelSet& texels, int tile)
    {
        for (size_t index = 0; index < m_tiles.size(); ++index) {
            m_tiles[index] =
                texels.neighbours().beside(tile, int(index) % 3 - 1, int(index) / 3 - 1);
            m_unseen[index] = texels[m_tiles[index]];
        }
    }

    /// Calls `take(tile, offset)` for each texel of the patch, if it is small and not yet walked.
    template <class Take>
    void walk(glm::ivec2 start, size_t maxTexels, const Take& take)
    {
        m_patch.clear();
        bool isSmall = reach(start + tileSide);
        for (size_t next = 0; isSmall && next < m_patch.size(); ++next) {
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                isSmall = isSmall && reach(m_patch[next] + step) && m_patch.size() <= maxTexels;
            }
        }
        for (const glm::ivec2 texel : m_patch) {
            if (isSmall) {
                take(m_tiles[indexOf(texel)], Tiling::offsetOf(texel));
            } else {
                addTexel(m_large[indexOf(texel)], Tiling::offsetOf(texel));
            }
        }
    }

private:
    static size_t indexOf(glm::ivec2 texel)
    {
        return size_t(texel.y / tileSide) * 3 + size_t(texel.x / tileSide);
    }

    /// False once the patch is known to be large.
    bool reach(glm::ivec2 texel)
    {
        if (std::min(texel.x, texel.y) < 0 || std::max(texel.x, texel.y) >= 3 * tileSide) {
            return false;
        }
        const int offset = Tiling::offsetOf(texel);
        TexelBits& unseen = m_unseen[indexOf(texel)];
        if (hasTexel(unseen, offset)) {
            unseen[size_t(offset / tileSide)] ^= rowBits(offset % tileSide, offset % tileSide);
            m_patch.push_back(texel);
        }
        return !hasTexel(m_large[indexOf(texel)], offset);
    }

    std::array<int, 9> m_tiles{};
    std::array<TexelBits, 9> m_unseen{};
    std::array<TexelBits, 9> m_large{};
    std::vector<glm::ivec2> m_patch;
};

} // namespace

TexelSet findSpecks(const std::map<MaterialId, TexelSet>& winners, const UvLayout& layout,
                    int maxTexels)
{
    const TileNeighbours& neighbours = winners.begin()->second.neighbours();
    TexelSet specks(neighbours);
    std::mutex mutex;
    const auto searchTile = [&](int tile) {
        std::map<int, TexelBits> found;
        for (const auto& entry : winners) {
            const TexelSet& texels = entry.second;
            if (!texels.hasAnyOn(tile) || isFull(texels[tile])) {
                continue;
            }
            const TexelBits border =
                texels[tile] & dilatedAcrossTiles([&](int across, int down) {
                    const int other = neighbours.beside(tile, across, down);
                    return other < 0 ? TexelBits{} : layout.islandTexels(other) & ~texels[other];
                });
            if (!isEmpty(border)) {
                PatchWalker walker(texels, tile);
                forEachTexel(border, [&](int x, int y) {
                    walker.walk({x, y}, size_t(maxTexels),
                                [&](int on, int offset) { addTexel(found[on], offset); });
                });
            }
        }
        for (const auto& [on, bits] : found) {
            const std::scoped_lock lock(mutex);
            specks.assign(on, specks[on] | bits);
        }
    };
    parallelFor(layout.tiling().tileCount(), searchTile, tilesPerTask);
    return specks;
}

Coverage findSpecks(const Paint& paint, const UvLayout& layout, int maxTexels)
{
    return findSpecks(texelsByWinner(paint, layout), layout, maxTexels).toCoverage();
}

} // namespace mw
