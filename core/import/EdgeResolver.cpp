#include "core/import/EdgeResolver.h"

#include "core/base/Parallel.h"
#include "core/import/ImportSource.h"

#include <QVarLengthArray>

namespace mw {
namespace {

constexpr std::uint8_t undecided = 254;
constexpr int farthestLook = 96; ///< Texels; the half-width of the softest edge.
constexpr int rowGrain = 16;
constexpr std::array<glm::ivec2, 8> directions = {glm::ivec2{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                                  {1, 1},           {-1, -1}, {1, -1}, {-1, 1}};

/// A decided area that a texel can see.
struct Neighbour {
    std::uint8_t entry = 0;
    int steps = 0;
};
using Neighbours = QVarLengthArray<Neighbour, 8>;

struct Reading {
    std::uint8_t entry = 0;
    float error = 0; ///< Levels between the texel and what would explain it.
};

/// How far along the mix from one colour to another `color` lies, up to `overshoot` past each end.
float shareOfMix(glm::vec3 color, glm::vec3 from, glm::vec3 to, float overshoot)
{
    return std::clamp(glm::dot(color - from, to - from) / glm::dot(to - from, to - from),
                      -overshoot, 1 + overshoot);
}

/// Levels between an entry and the nearest colour that an edge between two others could have.
float clearanceOf(const PaletteEntry& entry, std::span<const PaletteEntry> palette)
{
    constexpr float worstRinging = 0.25f;
    float least = 255;
    for (const PaletteEntry& to : palette) {
        for (const PaletteEntry* from = palette.data(); from != &to; ++from) {
            if (from->label != entry.label && to.label != entry.label) {
                const float share = shareOfMix(entry.color, from->color, to.color, worstRinging);
                least = std::min(
                    least, glm::distance(entry.color, glm::mix(from->color, to.color, share)));
            }
        }
    }
    return least;
}

/// Works in places in the palette, and turns them to labels last.
class Resolver {
public:
    Resolver(const FlatAreas& areas, std::span<const PaletteEntry> palette)
        : m_areas(areas),
          m_palette(palette),
          m_decided(areas.picture.width(), areas.picture.height())
    {
        float gap = 255;
        for (size_t first = 0; first < palette.size(); ++first) {
            for (size_t second = 0; second < first; ++second) {
                if (palette[first].label != palette[second].label) {
                    gap = std::min(gap, glm::distance(palette[first].color, palette[second].color));
                }
            }
        }
        const float channels = areas.picture.channels() == 1 ? 1 : 2;
        m_match = std::clamp(gap / 4, 1.0f, channels * float(std::max(areas.noise, 6)));
        m_gap = std::min(gap, 64.0f);
        for (const PaletteEntry& entry : palette) {
            m_unmistakable.push_back(std::min(clearanceOf(entry, palette) / 2, m_gap / 3));
        }
    }

    Picture run(const GreyImage& known)
    {
        decideSureTexels();
        adopt(known);
        m_decided = settled([&](glm::ivec2 texel) { return thinFeatureAt(texel); });
        const GreyImage entries = settled([&](glm::ivec2 texel) { return edgeAt(texel); });
        Picture labels(entries.width, entries.height, 1, Depth::Byte);
        std::ranges::transform(entries.texels, labels.row(0), [&](std::uint8_t entry) {
            return entry == noLabel ? noLabel : m_palette[entry].label;
        });
        return labels;
    }

private:
    glm::vec3 colorAt(glm::ivec2 texel) const { return m_areas.colorAt(texel.x, texel.y); }

    bool contains(glm::ivec2 texel) const
    {
        return unsigned(texel.x) < unsigned(m_decided.width) &&
               unsigned(texel.y) < unsigned(m_decided.height);
    }

    /// At an island's rim, colours also mix with a background that is not in the palette.
    bool isInland(glm::ivec2 texel) const
    {
        return std::ranges::all_of(directions, [&](glm::ivec2 direction) {
            const glm::ivec2 other = texel + 2 * direction;
            return !contains(other) || m_areas.islands.at(other.x, other.y) != 0;
        });
    }

    Reading nearestEntry(glm::vec3 color) const
    {
        Reading best{0, 1e9f};
        for (size_t entry = 0; entry < m_palette.size(); ++entry) {
            if (const float error = glm::distance(color, m_palette[entry].color);
                error < best.error) {
                best = {std::uint8_t(entry), error};
            }
        }
        return best;
    }

    /// Noisy, as JPEG is beside an edge, but with no slope such as a soft edge has.
    bool isLevel(glm::ivec2 texel, glm::vec3 expected) const
    {
        if (float(m_areas.unevenness.at(texel.x, texel.y)) > m_gap / 2 || !contains(texel - 2) ||
            !contains(texel + 2)) {
            return false;
        }
        return std::ranges::all_of(std::span(directions).first(4), [&](glm::ivec2 side) {
            glm::vec3 sum(0);
            for (int along = -2; along <= 2; ++along) {
                sum += colorAt(texel + 2 * side + along * glm::ivec2(side.y, side.x));
            }
            return glm::distance(sum / 5.0f, expected) <= m_match / 2;
        });
    }

    bool isSure(glm::ivec2 texel, const Reading& nearest) const
    {
        if (m_areas.isFlat(texel.x, texel.y) && nearest.error <= m_match) {
            return true;
        }
        return (nearest.error < m_unmistakable[nearest.entry] && isInland(texel)) ||
               (nearest.error < m_gap / 4 && isLevel(texel, m_palette[nearest.entry].color));
    }

    void decideSureTexels()
    {
        const auto decideRow = [&](int y) {
            glm::vec3 last(-1);
            Reading reading;
            for (int x = 0; x < m_decided.width; ++x) {
                if (colorAt({x, y}) != last) {
                    last = colorAt({x, y});
                    reading = nearestEntry(last);
                }
                m_decided.at(x, y) = m_areas.isTransparent(x, y) ? noLabel
                                     : isSure({x, y}, reading)   ? reading.entry
                                                                 : undecided;
            }
        };
        parallelFor(m_decided.height, decideRow, rowGrain);
    }

    void adopt(const GreyImage& known)
    {
        for (size_t texel = 0; texel < known.texels.size(); ++texel) {
            if (const std::uint8_t label = known.texels[texel]; label != noLabel) {
                m_decided.texels[texel] = std::uint8_t(
                    std::ranges::find(m_palette, label, &PaletteEntry::label) - m_palette.begin());
            }
        }
    }

    /// A copy in which `decide` has had its say on each undecided texel.
    template <class Decide>
    GreyImage settled(const Decide& decide) const
    {
        GreyImage result = m_decided;
        const auto settleRow = [&](int y) {
            for (int x = 0; x < result.width; ++x) {
                if (result.at(x, y) == undecided) {
                    result.at(x, y) = decide({x, y});
                }
            }
        };
        parallelFor(result.height, settleRow, rowGrain);
        return result;
    }

    /// The first decided area in each direction, nearest first.
    Neighbours neighboursOf(glm::ivec2 texel) const
    {
        Neighbours found;
        if (m_areas.isFlat(texel.x, texel.y) && m_areas.islands.at(texel.x, texel.y) == 0) {
            return found; // Background, on which nothing depends.
        }
        unsigned looking = 0xFF;
        int limit = farthestLook;
        for (int steps = 1; looking != 0 && steps <= limit; ++steps) {
            for (unsigned rest = looking; rest != 0; rest &= rest - 1) {
                const int direction = std::countr_zero(rest);
                const glm::ivec2 seen = texel + steps * directions[size_t(direction)];
                const std::uint8_t entry = contains(seen) ? m_decided.at(seen.x, seen.y) : noLabel;
                looking &= ~(entry == undecided ? 0 : 1u << direction);
                if (entry < undecided && std::ranges::count(found, entry, &Neighbour::entry) == 0) {
                    found.push_back({entry, steps});
                    limit = std::min(limit, 2 * steps + 14); // Across a JPEG block, and the window.
                }
            }
        }
        return found;
    }

    /// The neighbour, or the nearer end of a mix of two, that best explains the colour. Distant
    /// neighbours count for less.
    Reading explain(glm::vec3 color, const Neighbours& neighbours) const
    {
        constexpr float ringing = 0.12f; // How far JPEG and sharpening overshoot an edge.
        Reading best;
        float bestCost = 1e9f;
        const auto consider = [&](std::uint8_t entry, glm::vec3 expected, int steps) {
            const float error = glm::distance(color, expected);
            if (const float cost = error + m_gap / 32 * float(steps); cost < bestCost) {
                best = {entry, error};
                bestCost = cost;
            }
        };
        for (const Neighbour& far : neighbours) {
            const glm::vec3 to = m_palette[far.entry].color;
            consider(far.entry, to, far.steps);
            for (const Neighbour* near = neighbours.data(); near != &far; ++near) {
                const glm::vec3 from = m_palette[near->entry].color;
                const float share = shareOfMix(color, from, to, ringing);
                consider(share < 0.5f ? near->entry : far.entry, glm::mix(from, to, share),
                         far.steps);
            }
        }
        return best;
    }

    /// Only the crest of a line or a dot decides, since its soft flanks pass through other colours.
    std::uint8_t thinFeatureAt(glm::ivec2 texel) const
    {
        const glm::vec3 color = colorAt(texel);
        const Reading own = nearestEntry(color);
        const Neighbours neighbours = neighboursOf(texel);
        if (neighbours.isEmpty() || neighbours.front().entry == own.entry) {
            return undecided;
        }
        const float strangeness = explain(color, neighbours).error;
        const Neighbours withOwn = {neighbours.front(), {own.entry}};
        bool isCrest = strangeness > std::max(m_gap / 2, 20.0f) &&
                       explain(color, withOwn).error < strangeness / 2 &&
                       (own.error <= m_match || isInland(texel));
        for (int around = 0; isCrest && around < 25; ++around) {
            const glm::ivec2 other = texel + glm::ivec2(around % 5, around / 5) - 2;
            isCrest = !contains(other) ||
                      explain(colorAt(other), neighbours).error < strangeness + m_gap / 2;
        }
        return isCrest ? own.entry : undecided;
    }

    std::uint8_t edgeAt(glm::ivec2 texel) const
    {
        const Neighbours neighbours = neighboursOf(texel);
        return (neighbours.isEmpty() ? nearestEntry(colorAt(texel))
                                     : explain(colorAt(texel), neighbours))
            .entry;
    }

    const FlatAreas& m_areas;
    std::span<const PaletteEntry> m_palette;
    GreyImage m_decided; ///< A place in the palette, `undecided` or noLabel.
    /// For each entry, the levels within which a texel can be nothing else, flat or not.
    std::vector<float> m_unmistakable;
    float m_match = 0; ///< Levels within which a texel is a palette colour.
    float m_gap = 0;   ///< Levels between the closest colours, as far as that matters.
};

} // namespace

Picture resolveLabels(const FlatAreas& areas, std::span<const PaletteEntry> palette,
                      const GreyImage& known)
{
    return Resolver(areas, palette).run(known);
}

} // namespace mw
