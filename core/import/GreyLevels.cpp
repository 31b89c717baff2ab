#include "core/import/GreyLevels.h"

#include "core/base/Limits.h"
#include "core/import/EdgeResolver.h"

#include <cmath>
#include <numeric>
#include <set>

namespace mw {
namespace {

constexpr float exactly = 0.999f; ///< Levels; a code is a level on either side of the ideal one.

float stepOf(const GreyScheme& scheme)
{
    return 255.0f /
           float(std::max(scheme.count - (scheme.spacing == Spacing::EndToEnd ? 1 : 0), 1));
}

/// Allows for greys typed as percentages, and for JPEG.
float toleranceOf(const GreyScheme& scheme)
{
    return std::clamp(stepOf(scheme) / 4, 1.0f, 3.0f);
}

float errorOf(const GreyScheme& scheme, int level)
{
    return std::abs(scheme.levelOf(scheme.bucketOf(level)) - float(level));
}

std::span<const std::int64_t> around(std::span<const std::int64_t> counts, int level, int reach)
{
    const int first = std::max(level - reach, 0);
    return counts.subspan(size_t(first), size_t(std::min(level + reach, 255) + 1 - first));
}

std::int64_t sumOf(std::span<const std::int64_t> counts)
{
    return std::reduce(counts.begin(), counts.end());
}

} // namespace

float GreyScheme::levelOf(int bucket) const
{
    return (float(bucket) + (spacing == Spacing::Midpoint ? 0.5f : 0)) * stepOf(*this);
}

int GreyScheme::bucketOf(int level) const
{
    const float steps = float(level) / stepOf(*this);
    return std::min(int(spacing == Spacing::Midpoint ? steps : std::round(steps)), count - 1);
}

GreyLevels::GreyLevels(Picture grey, GreyImage islands)
    : m_grey(std::move(grey)), m_islands(std::move(islands))
{
    // Four tallies in turn, since one would wait on itself along every flat run.
    std::array<Histogram, 4> tallies{};
    const std::uint8_t* levels = m_grey.row(0);
    for (size_t texel = 0; texel < m_islands.texels.size(); ++texel) {
        tallies[texel % tallies.size()][levels[texel]] += m_islands.texels[texel];
    }
    for (const Histogram& tally : tallies) {
        std::ranges::transform(tally, m_counts, m_counts.begin(), std::plus());
    }
}

const FlatAreas& GreyLevels::areas() const
{
    return m_areas.get([&] { return FlatAreas(m_grey, m_islands); });
}

const GreyLevels::Histogram& GreyLevels::flatCounts() const
{
    return m_flatCounts.get([&] {
        const FlatAreas& flat = areas();
        Histogram counts{};
        for (size_t texel = 0; texel < m_islands.texels.size(); ++texel) {
            if (flat.unevenness.texels[texel] <= flat.noise) {
                counts[m_grey.row(0)[texel]] += m_islands.texels[texel];
            }
        }
        return counts;
    });
}

const std::vector<int>& GreyLevels::flatLevels() const
{
    return m_flatLevels.get([&] {
        const Histogram& counts = sumOf(flatCounts()) > 0 ? flatCounts() : m_counts;
        const std::int64_t least = std::max<std::int64_t>(sumOf(counts) / 1000, 1);
        std::vector<int> levels;
        for (int level = 0; level < 256; ++level) {
            // Noise and the shoulders of soft edges trail off from a level; they are not levels.
            const std::int64_t count = counts[size_t(level)];
            if (count >= least &&
                count == std::ranges::max(around(counts, level, areas().noise / 2)) &&
                count * 16 >= std::ranges::max(around(counts, level, 7))) {
                levels.push_back(level);
            }
        }
        return levels;
    });
}

bool GreyLevels::holdsOnlyCodes(const GreyScheme& scheme) const
{
    int lastBucket = -1;
    for (int level = 0; level < 256; ++level) {
        if (m_counts[size_t(level)] > 0 &&
            (errorOf(scheme, level) > exactly ||
             std::exchange(lastBucket, scheme.bucketOf(level)) == scheme.bucketOf(level))) {
            return false;
        }
    }
    return true;
}

std::optional<float> GreyLevels::misfit(const GreyScheme& scheme) const
{
    float worst = 0;
    for (const int level : flatLevels()) {
        worst = std::max(worst, errorOf(scheme, level));
    }
    return worst <= toleranceOf(scheme) ? std::optional(worst) : std::nullopt;
}

std::optional<GreyScheme> GreyLevels::fit(int count) const
{
    const GreyScheme midpoint{count, Spacing::Midpoint};
    const GreyScheme endToEnd{count, Spacing::EndToEnd};
    for (const GreyScheme& scheme : {midpoint, endToEnd}) {
        if (holdsOnlyCodes(scheme)) {
            return scheme;
        }
    }
    constexpr float never = 255;
    const float best = std::min(misfit(midpoint).value_or(never), misfit(endToEnd).value_or(never));
    if (best == never) {
        return std::nullopt;
    }
    return misfit(midpoint) == best ? midpoint : endToEnd;
}

std::optional<GreyScheme> GreyLevels::likeliest() const
{
    std::optional<GreyScheme> best;
    float bestChance = 0; // As a logarithm.
    for (int count = 1; count <= limits::slices; ++count) {
        for (const Spacing spacing : {Spacing::Midpoint, Spacing::EndToEnd}) {
            const GreyScheme scheme{count, spacing};
            if (const auto error = misfit(scheme)) {
                const float chanceOfOne = 2 * std::max(*error, 0.7f) / stepOf(scheme);
                const float chance =
                    float(flatLevels().size()) * std::log(chanceOfOne) + std::log(float(count));
                if (chance < bestChance || (!best && holdsOnlyCodes(scheme))) {
                    best = scheme;
                    bestChance = chance;
                }
            }
        }
    }
    return best;
}

bool GreyLevels::standsOut(int level) const
{
    const std::int64_t own = sumOf(around(m_counts, level, 1));
    return own >= 12 && own > sumOf(around(m_counts, level, 7)) * 2 / 3;
}

Picture GreyLevels::labels(const GreyScheme& scheme) const
{
    if (holdsOnlyCodes(scheme)) {
        std::array<std::uint8_t, 256> buckets{};
        for (int level = 0; level < 256; ++level) {
            buckets[size_t(level)] = std::uint8_t(scheme.bucketOf(level));
        }
        Picture literal(m_grey.width(), m_grey.height(), 1, Depth::Byte);
        std::transform(m_grey.row(0), m_grey.row(m_grey.height()), literal.row(0),
                       [&](std::uint8_t level) { return buckets[level]; });
        return literal;
    }

    // A bucket is in use if it is flat somewhere, or if its code stands out as a thin line's would.
    std::set<int> used;
    for (const int level : flatLevels()) {
        used.insert(scheme.bucketOf(level));
    }
    const std::int64_t leastFlat = std::max<std::int64_t>(sumOf(flatCounts()) / 20000, 4);
    for (int bucket = 0; bucket < scheme.count; ++bucket) {
        const int level = int(std::lround(scheme.levelOf(bucket)));
        if (standsOut(level) ||
            sumOf(around(flatCounts(), level, int(toleranceOf(scheme)))) >= leastFlat) {
            used.insert(bucket);
        }
    }
    std::vector<PaletteEntry> palette;
    for (int bucket = 0; bucket < scheme.count; ++bucket) {
        if (used.empty() || used.contains(bucket)) {
            palette.push_back({std::uint8_t(bucket), {scheme.levelOf(bucket), 0, 0}});
        }
    }
    return resolveLabels(areas(), palette);
}

} // namespace mw
