#include "core/import/GreyLevels.h"

#include "core/base/Limits.h"
#include "core/import/EdgeResolver.h"
#include "core/import/ImportSource.h"
#include "core/import/ThinLines.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

template <class Counts>
std::array<std::int64_t, 256> tally(const Picture& grey, const Counts& counts)
{
    // Four in turn, since one would wait on itself along every flat run.
    std::array<std::array<std::int64_t, 256>, 4> tallies{};
    const std::span levels(grey.row(0), grey.row(grey.height()));
    for (size_t texel = 0; texel < levels.size(); ++texel) {
        tallies[texel % tallies.size()][levels[texel]] += counts(texel);
    }
    for (const auto& other : std::span(tallies).subspan(1)) {
        std::ranges::transform(other, tallies[0], tallies[0].begin(), std::plus());
    }
    return tallies[0];
}

/// The last level, going from `from` by `step`, with at least `least` texels at or beyond it.
int tailOf(std::span<const std::int64_t> counts, int from, int step, std::int64_t least)
{
    int level = step > 0 ? 255 : 0;
    for (std::int64_t seen = counts[size_t(level)]; seen < least && level != from;
         seen += counts[size_t(level)]) {
        level -= step;
    }
    return level;
}

bool standsOut(std::span<const std::int64_t> counts, int level)
{
    const std::int64_t own = sumOf(around(counts, level, 1));
    return own >= 12 && own > sumOf(around(counts, level, 7)) * 2 / 3;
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
    m_counts = tally(m_grey, [&](size_t texel) { return m_islands.texels[texel]; });
}

const FlatAreas& GreyLevels::areas() const
{
    return m_areas.get([&] { return FlatAreas(m_grey, m_islands); });
}

GreyLevels::Histogram GreyLevels::calmCounts(int unevenness, const GreyImage& lines) const
{
    const std::vector<std::uint8_t>& ranges = areas().unevenness.texels;
    return tally(m_grey, [&](size_t texel) {
        const bool isOnLine = !lines.empty() && lines.texels[texel] != noLabel;
        return ranges[texel] <= unevenness && !isOnLine ? m_islands.texels[texel] : 0;
    });
}

const GreyLevels::Histogram& GreyLevels::flatCounts() const
{
    return m_flatCounts.get([&] { return calmCounts(areas().noise); });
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

std::set<int> GreyLevels::bucketsInUse(const GreyScheme& scheme, const GreyImage& lines) const
{
    const Histogram counts = lines.empty() ? m_counts : calmCounts(255, lines);
    std::set<int> used;
    std::ranges::copy_if(lines.texels, std::inserter(used, used.end()),
                         [](std::uint8_t label) { return label != noLabel; });
    for (const int level : flatLevels()) {
        used.insert(scheme.bucketOf(level));
    }
    // Small areas, which JPEG leaves calm but not flat, and thin lines with a clean crest.
    const int halfStep = int(std::min(stepOf(scheme), 64.0f) / 2);
    const Histogram calm = calmCounts(std::max(areas().noise, halfStep), lines);
    const std::int64_t least = std::max<std::int64_t>(sumOf(m_counts) / 50000, 4);
    for (int bucket = 0; bucket < scheme.count; ++bucket) {
        const int level = int(std::lround(scheme.levelOf(bucket)));
        const std::int64_t onCode = sumOf(around(calm, level, int(toleranceOf(scheme))));
        if (standsOut(counts, level) ||
            (onCode >= least && onCode * 5 > sumOf(around(calm, level, halfStep)) * 2)) {
            used.insert(bucket);
        }
    }
    if (used.empty()) {
        return used;
    }
    // Thin lines of a grey far beyond all of those, further than ringing reaches.
    const int darkest = int(scheme.levelOf(*used.begin()));
    const int lightest = int(scheme.levelOf(*used.rbegin()));
    const int low = tailOf(counts, darkest, -1, 4 * least);
    const int high = tailOf(counts, lightest, 1, 4 * least);
    for (const auto& [known, tail] : {std::pair{darkest, low}, {lightest, high}}) {
        if (const int excess = std::abs(tail - known); excess * 3 > high - low) {
            const auto crests = around(counts, tail, excess / 8);
            used.insert(scheme.bucketOf(int(&*std::ranges::max_element(crests) - counts.data())));
        }
    }
    return used;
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

    const GreyImage lines = thinLinesIn(areas(), flatLevels(), scheme, bucketsInUse(scheme, {}));
    const std::set<int> used = bucketsInUse(scheme, lines);
    std::vector<PaletteEntry> palette;
    for (int bucket = 0; bucket < scheme.count; ++bucket) {
        if (used.empty() || used.contains(bucket)) {
            palette.push_back({std::uint8_t(bucket), {scheme.levelOf(bucket), 0, 0}});
        }
    }
    return resolveLabels(areas(), palette, lines);
}

} // namespace mw
