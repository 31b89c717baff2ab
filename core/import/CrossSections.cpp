#include "core/import/CrossSections.h"

#include "core/base/Parallel.h"

#include <cmath>
#include <map>
#include <numbers>

namespace mw {
namespace {

constexpr int farthestWalk = 16; ///< Texels from a crest or an edge to the ground.
constexpr int rowGrain = 32;
constexpr float leastSlant = 0.67f; ///< Just past 45 degrees; the other axis takes the rest.

/// A row or a column, which goes on past its ends with their levels.
class Scan {
public:
    Scan(const FlatAreas& areas, std::span<const int> levels, int axis, int index)
        : m_areas(areas), m_levels(levels), m_axis(axis), m_index(index)
    {
    }

    int operator[](int along) const { return levelAt(along, m_index); }

    /// The texel at which the levels stop going the way of `sign`, once they have gone `least`.
    /// Unset if they first go back past their start, or if that is too far.
    std::optional<int> foot(int start, int step, int sign, int least) const
    {
        for (int at = start; std::abs(at - start) < farthestWalk; at += step) {
            const int gone = sign * ((*this)[at] - (*this)[start]);
            const int next = sign * ((*this)[at + step] - (*this)[start]);
            if (gone >= least && next <= gone) {
                return at;
            }
            if (next < (step < 0 ? 1 : 0)) { // Of a level crest, only the first texel counts.
                break;
            }
        }
        return std::nullopt;
    }

    /// The flat level that a foot stands on, if the texels beyond it keep to that too.
    std::optional<int> groundAt(int foot, int step, int contrast) const
    {
        const int beyond = ((*this)[foot + step] + (*this)[foot + 2 * step]) / 2;
        const int level =
            std::ranges::min(m_levels, {}, [&](int flat) { return std::abs(flat - beyond); });
        const int ringing = m_areas.noise / 2 + contrast / 5;
        return std::max(std::abs(beyond - level), std::abs((*this)[foot] - level)) <= ringing
                   ? std::optional(level)
                   : std::nullopt;
    }

    /// The cosine between the scan and the gradient over a stretch of it.
    float slant(int first, int last) const
    {
        glm::vec2 energy(0);
        for (int at = first; at <= last; ++at) {
            const auto along = [&](int scan) {
                return levelAt(at + 1, scan) - levelAt(at - 1, scan);
            };
            const auto across = [&](int x) {
                return levelAt(x, m_index + 1) - levelAt(x, m_index - 1);
            };
            // Scharr's weights, which measure a direction well even on a sharp edge.
            const glm::vec2 slope(10 * along(m_index) +
                                      3 * (along(m_index - 1) + along(m_index + 1)),
                                  10 * across(at) + 3 * (across(at - 1) + across(at + 1)));
            energy += slope * slope;
        }
        return std::sqrt(energy.x / std::max(energy.x + energy.y, 1.0f));
    }

    std::optional<float> blurAt(int along) const;
    std::optional<CrossSection> sectionAt(int along, float blur, int leastCrest) const;

private:
    int levelAt(int along, int scan) const
    {
        const Picture& grey = m_areas.picture;
        return grey.row(std::clamp(
            m_axis == 0 ? scan : along, 0,
            grey.height() - 1))[std::clamp(m_axis == 0 ? along : scan, 0, grey.width() - 1)];
    }

    void measure(CrossSection& section, float blur) const;

    const FlatAreas& m_areas;
    std::span<const int> m_levels;
    int m_axis;
    int m_index;
};

std::optional<float> Scan::blurAt(int along) const
{
    const auto rise = [&](int at) { return (*this)[at + 1] - (*this)[at]; };
    const int sign = rise(along) > 0 ? 1 : -1;
    const int steepness = sign * rise(along);
    if (steepness < 3 || sign * rise(along - 1) >= steepness ||
        sign * rise(along + 1) > steepness) {
        return std::nullopt;
    }
    const auto first = foot(along + 1, -1, -sign, 1);
    const auto last = foot(along, 1, sign, 1);
    if (!first || !last) {
        return std::nullopt;
    }
    const int contrast = std::abs((*this)[*last] - (*this)[*first]);
    const auto wideGroundAt = [&](int at, int step) { // As against the crest of a soft line.
        const auto ground = groundAt(at, step, contrast / 2);
        return ground == groundAt(at + 4 * step, step, contrast / 2) ? ground : std::nullopt;
    };
    const auto from = wideGroundAt(*first, -1);
    const auto to = wideGroundAt(*last, 1);
    if (!from || !to || from == to || slant(*first, *last) < leastSlant) {
        return std::nullopt;
    }
    float mixing = 0; // For a Gaussian edge, its deviation over the root of pi.
    for (int at = *first; at <= *last; ++at) {
        const float share = float((*this)[at] - *from) / float(*to - *from);
        mixing += share * (1 - share);
    }
    return mixing * slant(*first, *last) / std::numbers::inv_sqrtpi_v<float>;
}

std::optional<CrossSection> Scan::sectionAt(int along, float blur, int leastCrest) const
{
    const int level = (*this)[along];
    const int sign = level > (*this)[along - 1] ? 1 : -1;
    const auto first = foot(along, -1, -sign, leastCrest);
    const auto last = first ? foot(along, 1, -sign, leastCrest) : std::nullopt;
    if (!last) {
        return std::nullopt;
    }
    const int contrast =
        std::max(sign * (level - (*this)[*first]), sign * (level - (*this)[*last]));
    const auto before = groundAt(*first, -1, contrast);
    const auto after = groundAt(*last, 1, contrast);
    if (!before || !after ||
        std::min(sign * (level - *before), sign * (level - *after)) < leastCrest) {
        return std::nullopt;
    }
    CrossSection section{
        m_axis, m_index, *first, *last, {*before, *after}, float(along), slant(*first, *last)};
    if (section.slant < leastSlant) {
        return std::nullopt;
    }
    // Between two different grounds, the step from one to the other lies at the centre sought.
    for (int round = *before == *after ? 1 : 4; round > 0; --round) {
        measure(section, blur);
    }
    return section.mass * float(sign) > 0 ? std::optional(section) : std::nullopt;
}

void Scan::measure(CrossSection& section, float blur) const
{
    const glm::vec2 grounds = section.grounds;
    const float spread = std::numbers::sqrt2_v<float> * blur / section.slant;
    float sum = 0;
    float moment = 0;
    float energy = 0;
    section.crest = 0;
    for (int at = section.first; at <= section.last; ++at) {
        const float side =
            grounds.x == grounds.y ? 0 : std::erf((float(at) - section.centre) / spread);
        const float above = float((*this)[at]) - glm::mix(grounds.x, grounds.y, (1 + side) / 2);
        sum += above;
        moment += above * float(at - section.first);
        energy += above * above;
        section.crest = std::abs(above) > std::abs(section.crest) ? above : section.crest;
    }
    section.mass = sum * section.slant;
    if (sum != 0) {
        section.height = energy / sum;
        section.centre = std::clamp(float(section.first) + moment / sum, float(section.first),
                                    float(section.last));
    }
}

/// What `find` makes of each uneven island texel on either axis, for every `stride`th row.
template <class Found, class Find>
std::vector<Found> search(const FlatAreas& areas, std::span<const int> levels, int stride,
                          const Find& find)
{
    std::vector<std::vector<Found>> rows(size_t(areas.picture.height() / stride));
    const auto searchRow = [&](int row) {
        const int y = row * stride;
        for (int x = 0; x < areas.picture.width(); ++x) {
            for (int axis = 0; axis < 2 && !areas.isFlat(x, y) && areas.islands.at(x, y) != 0;
                 ++axis) {
                if (const auto found =
                        find(Scan(areas, levels, axis, axis == 0 ? y : x), axis == 0 ? x : y)) {
                    rows[size_t(row)].push_back(*found);
                }
            }
        }
    };
    parallelFor(int(rows.size()), searchRow, rowGrain);
    std::vector<Found> all;
    for (const std::vector<Found>& row : rows) {
        all.insert(all.end(), row.begin(), row.end());
    }
    return all;
}

/// JPEG leaves ripples within a block of anything much stronger.
bool isRipple(const FlatAreas& areas, const CrossSection& section)
{
    const glm::ivec2 corner(areas.picture.width() - 1, areas.picture.height() - 1);
    for (int around = 0; around < 9; ++around) {
        const glm::ivec2 near = glm::clamp(section.texelAt(int(section.centre)) +
                                               5 * glm::ivec2(around % 3 - 1, around / 3 - 1),
                                           glm::ivec2(0), corner);
        if (float(areas.unevenness.at(near.x, near.y)) > 4 * std::abs(section.crest)) {
            return true;
        }
    }
    return false;
}

bool continues(const CrossSection& earlier, const CrossSection& later)
{
    const int gap = later.scan - earlier.scan;
    return gap > 0 && earlier.grounds == later.grounds && earlier.mass * later.mass > 0 &&
           std::abs(later.centre - earlier.centre) <= float(gap) + 0.6f;
}

} // namespace

std::optional<float> edgeBlur(const FlatAreas& areas, std::span<const int> levels)
{
    constexpr size_t fewest = 24;
    std::vector<float> blurs =
        search<float>(areas, levels, 1 + areas.picture.height() / 1024,
                      [](const Scan& scan, int along) { return scan.blurAt(along); });
    if (blurs.size() < fewest) {
        return std::nullopt;
    }
    const auto middle = blurs.begin() + std::ssize(blurs) / 2;
    std::ranges::nth_element(blurs, middle);
    return std::max(*middle, antiAliasingBlur);
}

std::vector<std::vector<CrossSection>>
traceLines(const FlatAreas& areas, std::span<const int> levels, float blur, int leastCrest)
{
    std::vector<CrossSection> sections =
        search<CrossSection>(areas, levels, 1, [&](const Scan& scan, int along) {
            const auto section = scan.sectionAt(along, blur, leastCrest);
            return section && !isRipple(areas, *section) ? section : std::nullopt;
        });
    std::ranges::stable_sort(sections, {}, [](const CrossSection& section) {
        return std::pair(section.axis, section.scan);
    });

    constexpr int widestGap = 3; // Scans; noise hides a few sections.
    std::vector<std::vector<CrossSection>> lines;
    std::multimap<float, size_t> open; // By the centre of the line's last section.
    for (const CrossSection& section : sections) {
        size_t line = lines.size();
        for (auto near = open.lower_bound(section.centre - widestGap - 1);
             near != open.end() && near->first <= section.centre + widestGap + 1;) {
            const CrossSection& end = lines[near->second].back();
            const bool isOver = end.axis != section.axis || section.scan - end.scan > widestGap;
            const bool isNext = !isOver && line == lines.size() && continues(end, section);
            line = isNext ? near->second : line;
            near = isOver || isNext ? open.erase(near) : std::next(near);
        }
        lines.resize(std::max(lines.size(), line + 1));
        lines[line].push_back(section);
        open.emplace(section.centre, line);
    }
    return lines;
}

} // namespace mw
