#include "core/import/ThinLines.h"

#include "core/base/Parallel.h"
#include "core/import/CrossSections.h"
#include "core/import/ImportSource.h"

#include <cmath>
#include <numbers>

namespace mw {
namespace {

constexpr size_t shortestLine = 4; ///< Sections.
constexpr size_t poolReach = 10;   ///< Sections on either side that are measured together.
constexpr float worstMiss = 4;     ///< Tolerances by which a reading may miss, and still be taken.

float squared(float value)
{
    return value * value;
}

/// The median of each measure of some sections, without its sign.
struct Profile {
    explicit Profile(std::span<const CrossSection> sections)
    {
        const auto median = [&](float CrossSection::* measure) {
            std::array<float, 2 * poolReach + 1> values{};
            const std::span used = std::span(values).first(sections.size());
            std::ranges::transform(sections, used.begin(), measure);
            std::ranges::nth_element(used, used.begin() + std::ssize(used) / 2);
            return std::abs(used[used.size() / 2]);
        };
        mass = median(&CrossSection::mass);
        crest = median(&CrossSection::crest);
        height = median(&CrossSection::height);
        centre = median(&CrossSection::centre);
        isUpright = std::ranges::count_if(sections, [&](const CrossSection& section) {
                        return std::abs(section.centre - centre) < 0.15f;
                    }) > std::ssize(sections) * 3 / 4;
    }

    float mass = 0;
    float crest = 0;
    float height = 0;
    float centre = 0;
    bool isUpright = false; ///< Along a row or a column of texels.

    /// Whether a line this wide would cover whole texels, as one drawn upright usually does.
    bool isOnGrid(float width) const
    {
        const auto isBorder = [](float at) { return std::abs(at - std::floor(at) - 0.5f) < 0.2f; };
        return isUpright && isBorder(centre - width / 2) && isBorder(centre + width / 2);
    }
};

/// How well a line of one contrast and one blur explains a profile.
struct Fit {
    float miss = 0; ///< In tolerances.
    float cost = 0; ///< Twice the negative logarithm of the likelihood.
};

Fit fitOf(const Profile& profile, float contrast, float blur)
{
    // A bar of the profile's mass under a Gaussian; its crest is sampled a little off the centre.
    const float width = profile.mass / contrast;
    float crest = 1;
    float height = 1;
    float phase = 0; // How much the line's place on the texel grid matters.
    if (blur > 0) {
        const float ratio = width / (2 * blur);
        crest = std::erf(width / std::sqrt(8 * (squared(blur) + 1.0f / 12)));
        height = std::erf(ratio) +
                 std::expm1(-squared(ratio)) * std::numbers::inv_sqrtpi_v<float> / ratio;
        phase = std::min(0.05f / squared(blur), 0.4f);
    }
    const float rounding = 0.5f / profile.crest;
    const glm::vec2 tolerance(0.04f + 2 * phase * (1 - crest) + rounding,
                              0.015f + phase * (1 - height) + rounding / 2);
    const glm::vec2 measured(profile.crest, profile.height);
    const float miss =
        glm::length(glm::log(measured / (contrast * glm::vec2(crest, height))) / tolerance);
    return {miss, squared(miss) + 2 * std::log(tolerance.x * tolerance.y)};
}

class LineReader {
public:
    LineReader(const std::vector<int>& flatLevels, const GreyScheme& scheme, float blur)
        : m_scheme(scheme), m_blur(blur), m_novelty(size_t(scheme.count), 3)
    {
        // A grey just beside one in use is more likely that one, measured badly.
        constexpr float close = 40; // Levels.
        for (int bucket = 0; bucket < scheme.count; ++bucket) {
            const auto isClose = [&](int level) {
                return std::abs(float(level) - scheme.levelOf(bucket)) < close;
            };
            m_novelty[size_t(bucket)] += std::ranges::any_of(flatLevels, isClose) ? 4.0f : 0.0f;
        }
        for (const int level : flatLevels) {
            m_novelty[size_t(scheme.bucketOf(level))] = 0;
        }
    }

    void ruleOut(int bucket) { m_novelty[size_t(bucket)] = std::numeric_limits<float>::infinity(); }

    /// For each section, its line's bucket or noLabel.
    std::vector<std::uint8_t> read(std::span<const CrossSection> line) const
    {
        std::vector<std::uint8_t> buckets(line.size(), noLabel);
        for (size_t at = 0; at < line.size() && line.size() >= shortestLine; ++at) {
            const size_t count = std::min(2 * poolReach + 1, line.size());
            const size_t first = std::min(at - std::min(at, poolReach), line.size() - count);
            buckets[at] = bucketOf(Profile(line.subspan(first, count)), line[at]);
        }
        return buckets;
    }

    void draw(const CrossSection& section, std::uint8_t bucket, GreyImage& labels) const
    {
        const float width = std::abs(section.mass) / contrastOf(bucket, section);
        // Blur trails off past a line's end.
        const float reach = width < 0.5f ? -1 : std::max(width / section.slant / 2, 0.5f);
        const int end = section.axis == 0 ? labels.width : labels.height;
        for (int at = std::max(section.first, 0); at <= std::min(section.last, end - 1); ++at) {
            const glm::ivec2 texel = section.texelAt(at);
            std::uint8_t& label = labels.at(texel.x, texel.y);
            const float offset = float(at) - section.centre;
            if (std::abs(offset) <= reach) {
                label = bucket;
            } else if (label == noLabel) {
                label = std::uint8_t(m_scheme.bucketOf(section.grounds[offset < 0 ? 0 : 1]));
            }
        }
    }

private:
    /// Negative for a bucket on the wrong side of the ground.
    float contrastOf(int bucket, const CrossSection& section) const
    {
        const float ground = float(section.grounds.x + section.grounds.y) / 2;
        return (m_scheme.levelOf(bucket) - ground) * (section.mass < 0 ? -1.0f : 1.0f);
    }

    /// What decides where the profile cannot: lines are drawn a whole number of texels wide, in
    /// materials that the mask uses elsewhere.
    float oddness(int bucket, float width) const
    {
        const float thinness = std::max(0.9f - width, 0.0f);
        return m_novelty[size_t(bucket)] + squared(10 * thinness) +
               std::min(squared(8 * (width - std::round(width)) / std::max(width, 1.0f)), 2.0f);
    }

    std::uint8_t bucketOf(const Profile& profile, const CrossSection& section) const
    {
        std::uint8_t best = noLabel;
        float leastCost = std::numeric_limits<float>::max();
        for (int bucket = 0; bucket < m_scheme.count; ++bucket) {
            const float contrast = contrastOf(bucket, section);
            if (contrast < 0.75f * profile.crest || profile.mass < 0.6f * contrast) {
                continue;
            }
            const float width = profile.mass / contrast;
            const bool isOnGrid = profile.isOnGrid(width);
            const float prior =
                oddness(bucket, width) + (profile.isUpright && !isOnGrid ? 5.0f : 0);
            // Whole texels lack the softness that anti-aliasing gave to the edges measured.
            const float usual =
                isOnGrid ? std::sqrt(std::max(squared(m_blur) - 1.0f / 6, 0.0f)) : m_blur;
            // A line may also have been drawn after the blur, with or without anti-aliasing.
            for (const float blur : {usual, antiAliasingBlur, 0.0f}) {
                const Fit fit = fitOf(profile, contrast, blur);
                const float cost = fit.cost + prior;
                if (fit.miss <= worstMiss && cost < leastCost) {
                    best = std::uint8_t(bucket);
                    leastCost = cost;
                }
            }
        }
        return best;
    }

    GreyScheme m_scheme;
    float m_blur;
    std::vector<float> m_novelty; ///< For each bucket, the cost of its being flat nowhere.
};

/// The bucket that nearly all of a long line was read as, or noLabel.
std::uint8_t insistenceOf(const std::vector<std::uint8_t>& buckets)
{
    constexpr size_t longLine = 32; // Sections; JPEG's ripples are shorter.
    const std::uint8_t middle = buckets[buckets.size() / 2];
    return buckets.size() >= longLine &&
                   std::ranges::count(buckets, middle) * 10 >= std::ssize(buckets) * 9
               ? middle
               : noLabel;
}

} // namespace

GreyImage thinLinesIn(const FlatAreas& areas, const std::vector<int>& flatLevels,
                      const GreyScheme& scheme, const std::set<int>& suggests)
{
    const std::optional<float> blur =
        flatLevels.size() < 2 ? std::nullopt : edgeBlur(areas, flatLevels);
    if (!blur) {
        return {};
    }
    // Half the crest of a one-texel line of the next grey.
    const float faintest =
        (scheme.levelOf(1) - scheme.levelOf(0)) / 2 / std::max(2.5f * *blur, 1.0f);
    const auto lines =
        traceLines(areas, flatLevels, *blur, std::max(int(faintest), 2 * areas.noise));
    LineReader reader(flatLevels, scheme, *blur);
    std::vector<std::vector<std::uint8_t>> buckets(lines.size());
    const auto readLine = [&](int line) {
        buckets[size_t(line)] = reader.read(lines[size_t(line)]);
    };
    parallelFor(int(lines.size()), readLine);

    std::set<int> credible = suggests;
    credible.insert(noLabel);
    std::ranges::transform(buckets, std::inserter(credible, credible.end()), insistenceOf);
    const auto isCredible = [&](int bucket) { return credible.contains(bucket); };
    for (int bucket = 0; bucket < scheme.count; ++bucket) {
        if (!isCredible(bucket)) {
            reader.ruleOut(bucket);
        }
    }
    parallelFor(int(lines.size()), [&](int line) {
        if (!std::ranges::all_of(buckets[size_t(line)], isCredible)) {
            readLine(line);
        }
    });

    GreyImage labels;
    for (size_t line = 0; line < lines.size(); ++line) {
        for (size_t at = 0; at < lines[line].size(); ++at) {
            if (buckets[line][at] == noLabel) {
                continue;
            }
            if (labels.empty()) {
                labels = {areas.picture.width(), areas.picture.height(), noLabel};
            }
            reader.draw(lines[line][at], buckets[line][at], labels);
        }
    }
    return labels;
}

} // namespace mw
