#pragma once

#include "core/base/Lazy.h"
#include "core/import/FlatAreas.h"

#include <array>
#include <set>

namespace mw {

/// How N buckets are spread over the greys: each at its middle, as Maskwright writes them, or from
/// black to white.
enum class Spacing { Midpoint, EndToEnd };

struct GreyScheme {
    int count = 1;
    Spacing spacing = Spacing::Midpoint;

    /// 0..255, not rounded.
    float levelOf(int bucket) const;
    /// The one whose level is nearest.
    int bucketOf(int level) const;
    bool operator==(const GreyScheme&) const = default;
};

/// One channel of a picture, read as an index mask.
class GreyLevels {
public:
    /// `grey` is 8-bit, and `islands` is islandsOn() for it.
    GreyLevels(Picture grey, GreyImage islands);

    /// The spacing that the flat areas fit best with this many buckets; unset if they fit neither.
    std::optional<GreyScheme> fit(int count) const;
    /// The scheme that they are least likely to fit by chance; unset if they fit none.
    std::optional<GreyScheme> likeliest() const;
    /// The levels of the flat areas, in order.
    const std::vector<int>& flatLevels() const;

    /// The bucket of each texel. A picture of nothing but the scheme's codes is taken literally.
    Picture labels(const GreyScheme& scheme) const;

private:
    using Histogram = std::array<std::int64_t, 256>;

    const FlatAreas& areas() const;
    /// Of the island texels that are no more uneven than this, and have no label in `lines`.
    Histogram calmCounts(int unevenness, const GreyImage& lines = {}) const;
    const Histogram& flatCounts() const;
    bool holdsOnlyCodes(const GreyScheme& scheme) const;
    /// Levels by which the worst flat area misses the scheme; unset if that is too far.
    std::optional<float> misfit(const GreyScheme& scheme) const;
    /// The buckets that the picture gives evidence of, as against those that its edges pass
    /// through. `lines` is thinLinesIn() for it.
    std::set<int> bucketsInUse(const GreyScheme& scheme, const GreyImage& lines) const;

    Picture m_grey;
    GreyImage m_islands;
    Histogram m_counts{};
    Lazy<FlatAreas> m_areas;
    Lazy<Histogram> m_flatCounts;
    Lazy<std::vector<int>> m_flatLevels;
};

} // namespace mw
