#include "core/import/FlatColors.h"

#include "core/base/Limits.h"
#include "core/library/Swatches.h"

namespace mw {
namespace {

constexpr float farthestMatch = 64; ///< Levels between a colour as typed and as found.

float distance(glm::u8vec3 a, glm::u8vec3 b)
{
    return glm::distance(glm::vec3(a), glm::vec3(b));
}

} // namespace

void FlatColors::add(glm::u8vec3 color, double amount)
{
    m_amounts[std::uint32_t(color.r << 16 | color.g << 8 | color.b)] += amount;
}

std::vector<glm::u8vec3> FlatColors::find(float radius,
                                          const std::vector<glm::u8vec3>& wanted) const
{
    std::vector<std::pair<double, std::uint32_t>> byAmount;
    double total = 0;
    for (const auto& [packed, amount] : m_amounts.asKeyValueRange()) {
        byAmount.emplace_back(amount, packed);
        total += amount;
    }
    std::ranges::sort(byAmount, std::greater());

    std::vector<glm::u8vec3> found;
    std::vector<double> amounts;
    for (const auto& [amount, packed] : byAmount) {
        const glm::u8vec3 color(packed >> 16, packed >> 8, packed);
        const size_t nearest = found.empty() ? 0 : nearestColor(found, color);
        // What lies a little further out and is far rarer is the fringe of a colour's noise.
        const bool belongs =
            !found.empty() &&
            distance(found[nearest], color) <= (amount * 200 < amounts[nearest] ? 3 : 1) * radius &&
            std::ranges::count(wanted, color) == 0;
        if (belongs) {
            amounts[nearest] += amount;
        } else if (std::ssize(found) < limits::slices) {
            found.push_back(color);
            amounts.push_back(amount);
        }
    }

    std::vector<glm::u8vec3> colors = wanted;
    for (size_t index = 0; index < found.size(); ++index) {
        const size_t asked = wanted.empty() ? 0 : nearestColor(wanted, found[index]);
        if (!wanted.empty() && nearestColor(found, wanted[asked]) == index &&
            distance(wanted[asked], found[index]) <= farthestMatch) {
            colors[asked] = found[index];
        } else if (amounts[index] > total / 50000 && std::ssize(colors) < limits::slices) {
            colors.push_back(found[index]);
        }
    }
    return colors;
}

std::vector<size_t> groupShades(const std::vector<glm::u8vec3>& colors, size_t fixed)
{
    constexpr float black = 40;      // Levels.
    constexpr float sameHue = 0.99f; // The cosine of 8 degrees.
    const auto isShadeOf = [](glm::vec3 a, glm::vec3 b) {
        const bool isDark = glm::length(a) < black;
        return isDark == (glm::length(b) < black) &&
               (isDark || glm::dot(glm::normalize(a), glm::normalize(b)) > sameHue);
    };
    std::vector<size_t> groups;
    for (const glm::u8vec3 color : colors) {
        size_t group = groups.size() < fixed ? groups.size() : 0;
        while (group < groups.size() &&
               !(groups[group] == group && isShadeOf(color, colors[group]))) {
            ++group;
        }
        groups.push_back(group);
    }
    return groups;
}

std::vector<ImportValue> colorValues(const std::vector<glm::u8vec3>& colors)
{
    std::vector<ImportValue> values;
    for (const glm::u8vec3 color : colors) {
        values.push_back({swatchName(color), color});
    }
    return values;
}

size_t nearestColor(const std::vector<glm::u8vec3>& colors, glm::u8vec3 color)
{
    const auto away = [&](glm::u8vec3 other) { return distance(other, color); };
    return size_t(std::ranges::min_element(colors, {}, away) - colors.begin());
}

} // namespace mw
