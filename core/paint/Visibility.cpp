#include "core/paint/Visibility.h"

namespace mw {
namespace {

constexpr int widestSquare = 8;
constexpr int mostHalvings = 4; ///< Finds a slit a sixteenth of a texel wide.

class Lattice {
public:
    Lattice(const TexelBits& texels, const Mesh& mesh, const BlockerOf& blockerOf)
        : m_texels(texels), m_mesh(mesh), m_blockerOf(blockerOf)
    {
    }

    const TexelBits& visible() const { return m_visible; }

    void refine(int x, int y, int side)
    {
        if (side == 1) {
            if (hasTexel(m_texels, y * tileSide + x) && blockerAt(x, y) != unblocked) {
                lookBetween({x, y}, {x + 1, y});
                lookBetween({x, y}, {x, y + 1});
            }
            return;
        }
        const int right = std::min(x + side, tileSide - 1);
        const int bottom = std::min(y + side, tileSide - 1);
        const std::uint64_t columns = rowBits(x, right);
        std::uint64_t inAny = 0;
        std::uint64_t inAll = columns;
        for (int row = y; row <= bottom; ++row) {
            inAny |= m_texels[size_t(row)] & columns;
            inAll &= m_texels[size_t(row)];
        }
        if (inAll == columns) {
            const std::array blockers{blockerAt(x, y), blockerAt(right, y), blockerAt(x, bottom),
                                      blockerAt(right, bottom)};
            const auto seen = std::ranges::count(blockers, unblocked);
            for (int row = y; seen == 4 && row <= bottom; ++row) {
                m_visible[size_t(row)] |= columns;
            }
            if (seen == 4 || (seen == 0 && shareAVertex(blockers))) {
                return;
            }
        }
        for (int quarter = 0; inAny != 0 && quarter < 4; ++quarter) {
            refine(x + quarter % 2 * side / 2, y + quarter / 2 * side / 2, side / 2);
        }
    }

    /// Hidden texels along one side of the tile show if their neighbours beyond it do. The side
    /// starts at offset `first`; `along` and `inwards` are steps between offsets.
    void lookBeyond(int first, int along, int inwards)
    {
        bool isAnySeen = false;
        for (const bool wereTested : {true, false}) {
            for (int step = 0; step < tileSide && (wereTested || isAnySeen); ++step) {
                const int offset = first + step * along;
                if (hasTexel(m_tested, offset) == wereTested && !hasTexel(m_visible, offset) &&
                    hasTexel(m_texels, offset) && hasTexel(m_texels, offset + inwards) &&
                    m_blockerOf(offset, offset + inwards, -1) == unblocked) {
                    addTexel(m_visible, offset);
                    isAnySeen = true;
                }
            }
        }
    }

private:
    int blockerAt(int x, int y)
    {
        const int offset = y * tileSide + x;
        if (!hasTexel(m_tested, offset)) {
            addTexel(m_tested, offset);
            m_blockers[size_t(offset)] = m_blockerOf(offset, offset, 0);
            if (m_blockers[size_t(offset)] == unblocked) {
                addTexel(m_visible, offset);
            }
        }
        return m_blockers[size_t(offset)];
    }

    /// Two hidden neighbours still show if there is a slit between the things that hide them.
    void lookBetween(glm::ivec2 from, glm::ivec2 to)
    {
        if (std::max(to.x, to.y) == tileSide || !hasTexel(m_texels, Tiling::offsetOf(to))) {
            return;
        }
        std::array ends{blockerAt(from.x, from.y), blockerAt(to.x, to.y)};
        float share = 0.5f;
        for (int halving = 0; halving < mostHalvings; ++halving) {
            if (ends[1] == unblocked || shareAVertex(ends)) {
                return;
            }
            const int middle = m_blockerOf(Tiling::offsetOf(from), Tiling::offsetOf(to), share);
            if (middle == unblocked) {
                addTexel(m_visible, Tiling::offsetOf(from));
                return;
            }
            const bool isFurther = shareAVertex(std::array{ends[0], middle});
            ends[isFurther ? 0 : 1] = middle;
            share += (isFurther ? 0.25f : -0.25f) / float(1 << halving);
        }
    }

    bool shareAVertex(std::span<const int> triangles) const
    {
        const auto isInAll = [&](std::uint32_t vertex) {
            return std::ranges::all_of(triangles, [&](int triangle) {
                return glm::any(glm::equal(m_mesh.triangles[size_t(triangle)], glm::uvec3(vertex)));
            });
        };
        const glm::uvec3 first = m_mesh.triangles[size_t(triangles[0])];
        return isInAll(first.x) || isInAll(first.y) || isInAll(first.z);
    }

    const TexelBits& m_texels;
    const Mesh& m_mesh;
    const BlockerOf& m_blockerOf;
    TexelBits m_tested{};
    TexelBits m_visible{};
    std::array<int, tileArea> m_blockers; ///< Set where tested.
};

} // namespace

TexelBits findVisible(const TexelBits& texels, const Mesh& mesh, const BlockerOf& blockerOf)
{
    Lattice lattice(texels, mesh, blockerOf);
    for (int y = 0; y < tileSide; y += widestSquare) {
        for (int x = 0; x < tileSide; x += widestSquare) {
            lattice.refine(x, y, widestSquare);
        }
    }
    lattice.lookBeyond(0, 1, tileSide);
    lattice.lookBeyond(tileArea - tileSide, 1, -tileSide);
    lattice.lookBeyond(0, tileSide, 1);
    lattice.lookBeyond(tileSide - 1, tileSide, -1);
    return lattice.visible();
}

} // namespace mw
