#include "core/paint/Visibility.h"

namespace mw {
namespace {

constexpr int widestSquare = 8;
constexpr int mostHalvings = 4; ///< Finds a slit a sixteenth of a texel wide.

class Lattice {
public:
    Lattice(const TexelBits& texels, const TexelPositions& positions, const ShadowAt& shadowAt)
        : m_texels(texels), m_positions(positions), m_shadowAt(shadowAt)
    {
    }

    TexelBits visible() const { return m_texels & ~m_hidden; }

    /// Finds the shadows on a square.
    void refine(int x, int y, int side)
    {
        const int right = std::min(x + side, tileSide - 1);
        const int bottom = std::min(y + side, tileSide - 1);
        const std::uint64_t columns = rowBits(x, right);
        std::uint64_t inAny = 0;
        std::uint64_t inAll = columns;
        for (auto row = size_t(y); row <= size_t(bottom); ++row) {
            inAny |= m_texels[row] & ~m_hidden[row] & columns;
            inAll &= m_texels[row] & ~m_hidden[row];
        }
        if (inAny == 0 || (inAll == columns && isSeen(x, y) && isSeen(right, y) &&
                           isSeen(x, bottom) && isSeen(right, bottom))) {
            return;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            const glm::ivec2 at =
                glm::ivec2(x, y) + glm::ivec2(quarter % 2, quarter / 2) * side / 2;
            if (side > 2) {
                refine(at.x, at.y, side / 2);
            } else if (hasTexel(m_texels, Tiling::offsetOf(at)) && isSeen(at.x, at.y)) {
                return; // Paint goes a little way into a shadow anyway.
            }
        }
    }

    /// Two hidden neighbours still show if there is a slit between the things that hide them.
    void lookThroughSlits()
    {
        TexelBits across{};
        TexelBits down{};
        for (size_t y = 0; y < tileSide; ++y) {
            across[y] = m_hidden[y] & m_hidden[y] >> 1 & ~m_sealedAcross[y];
            down[y] = y + 1 < tileSide ? m_hidden[y] & m_hidden[y + 1] & ~m_sealedDown[y] : 0;
        }
        for (const int step : {1, tileSide}) {
            forEachTexel(step == 1 ? across : down, [&](int x, int y) {
                if (const int offset = y * tileSide + x; hasSlit(offset, offset + step)) {
                    show(offset);
                }
            });
        }
    }

    /// Hidden texels along one side of the tile show if their neighbours beyond it do. The side
    /// starts at offset `first`; `along` and `inwards` are steps between offsets.
    void lookBeyond(int first, int along, int inwards)
    {
        std::optional<Shadow> last;
        for (int offset = first; offset < first + tileSide * along; offset += along) {
            if (hasTexel(m_hidden, offset) && hasTexel(m_texels, offset + inwards)) {
                const glm::vec3 beyond =
                    2.0f * m_positions.at(offset) - m_positions.at(offset + inwards);
                if (shadowOn(offset).covers(beyond) || (last && last->covers(beyond))) {
                    continue;
                }
                last = m_shadowAt(beyond);
                if (!last) {
                    show(offset);
                }
            }
        }
    }

private:
    const Shadow& shadowOn(int offset) const { return m_shadows[m_shadowOf[size_t(offset)]]; }

    void show(int offset)
    {
        m_hidden[size_t(offset / tileSide)] &= ~rowBits(offset % tileSide, offset % tileSide);
    }

    bool isSeen(int x, int y)
    {
        const int offset = y * tileSide + x;
        if (!hasTexel(m_hidden, offset) && !hasTexel(m_seen, offset)) {
            if (const auto shadow = m_shadowAt(m_positions.at(offset))) {
                m_shadows.push_back(*shadow);
                spreadShadow(x, y);
            } else {
                addTexel(m_seen, offset);
            }
        }
        return !hasTexel(m_hidden, offset);
    }

    /// Lays the newest shadow on the rows up and down from the texel that it was found on.
    void spreadShadow(int x, int y)
    {
        const auto layOn = [&](int row, std::uint64_t known) {
            const std::uint64_t covered =
                (m_shadows.back().coveredInRow(m_positions, row) & m_texels[size_t(row)]) | known;
            for (auto fresh = covered & ~m_hidden[size_t(row)]; fresh; fresh &= fresh - 1) {
                m_shadowOf[size_t(row) * tileSide + size_t(std::countr_zero(fresh))] =
                    std::uint16_t(m_shadows.size() - 1);
            }
            m_hidden[size_t(row)] |= covered;
            m_sealedAcross[size_t(row)] |= covered & covered >> 1;
            return covered;
        };
        const std::uint64_t first = layOn(y, rowBits(x, x));
        for (const int step : {-1, 1}) {
            std::uint64_t before = first;
            for (int row = y + step; before != 0 && row >= 0 && row < tileSide; row += step) {
                const std::uint64_t covered = layOn(row, 0);
                m_sealedDown[size_t(std::min(row, row - step))] |= covered & before;
                before = covered;
            }
        }
    }

    bool hasSlit(int from, int to)
    {
        std::array ends{shadowOn(from), shadowOn(to)};
        float share = 0.5f;
        for (int halving = 0; halving < mostHalvings && !ends[0].joins(ends[1]); ++halving) {
            const glm::vec3 middle = glm::mix(m_positions.at(from), m_positions.at(to), share);
            bool isFurther = ends[0].covers(middle);
            if (isFurther && ends[1].covers(middle)) {
                return false;
            }
            if (!isFurther && !ends[1].covers(middle)) {
                const std::optional<Shadow> shadow = m_shadowAt(middle);
                if (!shadow) {
                    return true;
                }
                isFurther = shadow->joins(ends[0]) || shadow->covers(m_positions.at(from));
                ends[isFurther ? 0 : 1] = *shadow;
            }
            share += (isFurther ? 0.25f : -0.25f) / float(1 << halving);
        }
        return false;
    }

    const TexelBits& m_texels;
    const TexelPositions& m_positions;
    const ShadowAt& m_shadowAt;
    TexelBits m_seen{}; ///< By a ray of their own.
    TexelBits m_hidden{};
    TexelBits m_sealedAcross{}; ///< One shadow covers the texel and the one to its right.
    TexelBits m_sealedDown{};
    std::vector<Shadow> m_shadows;
    std::array<std::uint16_t, tileArea> m_shadowOf; ///< Set where hidden.
};

} // namespace

TexelBits findVisible(const TexelBits& texels, const TexelPositions& positions,
                      const ShadowAt& shadowAt)
{
    Lattice lattice(texels, positions, shadowAt);
    for (int y = 0; y < tileSide; y += widestSquare) {
        for (int x = 0; x < tileSide; x += widestSquare) {
            lattice.refine(x, y, widestSquare);
        }
    }
    lattice.lookThroughSlits();
    lattice.lookBeyond(0, 1, tileSide);
    lattice.lookBeyond(tileArea - tileSide, 1, -tileSide);
    lattice.lookBeyond(0, tileSide, 1);
    lattice.lookBeyond(tileSide - 1, tileSide, -1);
    return lattice.visible();
}

} // namespace mw
