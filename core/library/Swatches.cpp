#include "core/library/Swatches.h"

#include "core/image/Oklab.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>

namespace mw {
namespace {

/// Okabe and Ito's colour-blind-safe set, which is handed out first.
constexpr std::array<glm::u8vec3, 7> firstSwatches = {
    glm::u8vec3{0, 114, 178}, {0, 158, 115},   {213, 94, 0}, {240, 228, 66},
    {86, 180, 233},           {204, 121, 167}, {230, 159, 0}};

/// A colour in Oklab, as seen with full colour vision, protanopia, deuteranopia and tritanopia.
using Appearance = std::array<glm::vec3, 4>;

/// The dichromacies are those of Machado, Oliveira and Fernandes (2009). The matrices are
/// written by rows, so vectors multiply them from the left.
Appearance appearanceOf(glm::u8vec3 swatch)
{
    const glm::mat3 protan(0.152f, 1.053f, -0.205f, 0.115f, 0.786f, 0.099f, -0.004f, -0.048f,
                           1.052f);
    const glm::mat3 deutan(0.367f, 0.861f, -0.228f, 0.280f, 0.673f, 0.047f, -0.012f, 0.043f,
                           0.969f);
    const glm::mat3 tritan(1.256f, -0.077f, -0.179f, -0.078f, 0.931f, 0.148f, 0.005f, 0.691f,
                           0.304f);
    const glm::vec3 linear = glm::convertSRGBToLinear(glm::vec3(swatch) / 255.0f);
    return {oklab(linear), oklab(linear * protan), oklab(linear * deutan), oklab(linear * tritan)};
}

float worstDistance(const Appearance& a, const Appearance& b)
{
    float least = 1;
    for (size_t vision = 0; vision < a.size(); ++vision) {
        least = std::min(least, glm::distance(a[vision], b[vision]));
    }
    return least;
}

struct Candidate {
    glm::u8vec3 swatch;
    Appearance appearance;
};

/// A grid over sRGB, less what is too dark, too pale or too garish to show a shaded surface.
std::vector<Candidate> makeCandidates()
{
    constexpr int levels = 10;
    std::vector<Candidate> candidates;
    for (int index = 0; index < levels * levels * levels; ++index) {
        const glm::u8vec3 swatch(
            glm::ivec3(index, index / levels, index / levels / levels) % levels * 25 + 25);
        const Appearance appearance = appearanceOf(swatch);
        const glm::vec3 lab = appearance.front();
        const float chroma = std::hypot(lab.y, lab.z);
        if (lab.x > 0.42f && lab.x < 0.93f && chroma > 0.04f && chroma < 0.21f) {
            candidates.push_back({swatch, appearance});
        }
    }
    return candidates;
}

} // namespace

glm::u8vec3 nextSwatch(const Library& library)
{
    std::vector<Appearance> taken;
    for (const Material& material : library.materials) {
        taken.push_back(appearanceOf(material.swatch));
    }
    const auto clearance = [&](const Appearance& appearance) {
        float least = 1;
        for (const Appearance& other : taken) {
            least = std::min(least, worstDistance(appearance, other));
        }
        return least;
    };
    for (const glm::u8vec3 swatch : firstSwatches) {
        if (clearance(appearanceOf(swatch)) > 0.06f) {
            return swatch;
        }
    }
    taken.push_back(appearanceOf(glm::u8vec3(128)));
    static const std::vector<Candidate> candidates = makeCandidates();
    std::vector<float> clearances;
    for (const Candidate& candidate : candidates) {
        clearances.push_back(clearance(candidate.appearance));
    }
    return candidates[size_t(std::ranges::max_element(clearances) - clearances.begin())].swatch;
}

QString swatchName(glm::u8vec3 swatch)
{
    return QString::asprintf("#%02x%02x%02x", swatch.r, swatch.g, swatch.b);
}

} // namespace mw
