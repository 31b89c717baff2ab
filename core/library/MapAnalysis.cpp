#include "core/library/MapAnalysis.h"

#include "core/base/FileHash.h"
#include "core/image/SourceCache.h"
#include "core/library/MapNames.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace mw {
namespace {

constexpr int samplesAcross = 96;

/// Calls `visit(x, y)` at up to samplesAcross squared texels, evenly spread. Each row of samples is
/// shifted, so that they do not keep step with a weave.
template <class Visit>
void forSamples(const Picture& picture, const Visit& visit)
{
    const int columns = std::min(picture.width(), samplesAcross);
    const int rows = std::min(picture.height(), samplesAcross);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            visit((column * picture.width() / columns + row) % picture.width(),
                  row * picture.height() / rows);
        }
    }
}

template <class Measure>
auto meanOf(const Picture& picture, const Measure& measure)
{
    decltype(measure(glm::vec4())) sum(0);
    float count = 0;
    forSamples(picture, [&](int x, int y) {
        sum += measure(picture.at(x, y));
        ++count;
    });
    return sum / count;
}

glm::vec4 wrappedAt(const Picture& picture, int x, int y)
{
    return picture.at((x + picture.width()) % picture.width(),
                      (y + picture.height()) % picture.height());
}

/// Of two quantities whose mean is about zero.
class Correlation {
public:
    void add(double a, double b)
    {
        m_products += a * b;
        m_squaresA += a * a;
        m_squaresB += b * b;
        m_count += a != 0 && b != 0 ? 1 : 0;
    }

    /// 1 or -1; 0 where it is weak, or could be chance.
    int sign() const
    {
        const double strength = m_count > 0 ? m_products / std::sqrt(m_squaresA * m_squaresB) : 0;
        if (std::abs(strength) < 0.1 || std::abs(strength) * std::sqrt(m_count) < 5) {
            return 0;
        }
        return strength > 0 ? 1 : -1;
    }

private:
    double m_products = 0;
    double m_squaresA = 0;
    double m_squaresB = 0;
    double m_count = 0;
};

/// Green up, a normal leans right and up where the height falls that way. Red, which no convention
/// changes, tells whether the height map is itself inverted.
int greenSignByHeight(const Picture& normal, const Picture& height)
{
    const glm::vec2 flat(holdsSignedNormals(normal) ? 0 : 0.5f);
    Correlation red;
    Correlation green;
    forSamples(height, [&](int x, int y) {
        const glm::vec2 lean = glm::vec2(normal.at(x * normal.width() / height.width(),
                                                   y * normal.height() / height.height())) -
                               flat;
        red.add(lean.x, wrappedAt(height, x - 1, y).r - wrappedAt(height, x + 1, y).r);
        green.add(lean.y, wrappedAt(height, x, y + 1).r - wrappedAt(height, x, y - 1).r);
    });
    return red.sign() * green.sign();
}

/// The slopes of a real surface have no curl: red changes upwards as green does to the right. With
/// green flipped, the two are opposed.
int greenSignByCurl(const Picture& normal)
{
    // Or the few steep steps at the edges of UV islands would outvote the rest.
    const auto limited = [](float change) { return std::clamp(change, -0.15f, 0.15f); };
    Correlation twist;
    forSamples(normal, [&](int x, int y) {
        twist.add(limited(wrappedAt(normal, x, y - 1).r - wrappedAt(normal, x, y + 1).r),
                  limited(wrappedAt(normal, x + 1, y).g - wrappedAt(normal, x - 1, y).g));
    });
    return twist.sign();
}

/// `at(step, line)` reads the picture along one axis, which is `length` steps long.
template <class At>
bool wrapsAlong(int length, int lines, const At& at)
{
    if (length < 3) {
        return true;
    }
    const int sampled = std::min(lines, samplesAcross);
    std::vector<float> changes(static_cast<size_t>(length)); // From the step before; 0 is the seam.
    for (int sample = 0; sample < sampled; ++sample) {
        const int line = sample * lines / sampled;
        glm::vec4 before = at(length - 1, line);
        for (int step = 0; step < length; ++step) {
            const glm::vec4 texel = at(step, line);
            changes[size_t(step)] += glm::distance(texel, before) / float(sampled);
            before = texel;
        }
    }
    constexpr float faintSeam = 0.06f; // What publishers leave by scaling without wrapping.
    // A pattern may have one of its own hard lines, such as a mortar joint, on the seam.
    const std::span inside = std::span(changes).subspan(1);
    const float usual = std::reduce(inside.begin(), inside.end()) / float(inside.size());
    return changes.front() <= std::max(2 * usual, 1.2f * std::ranges::max(inside)) + faintSeam;
}

} // namespace

bool holdsSignedNormals(const Picture& picture)
{
    const auto leansNegative = [](glm::vec4 texel) {
        return float(std::min(texel.r, texel.g) < 0.01f);
    };
    return picture.depth() == Depth::Float && meanOf(picture, leansNegative) > 0.4f;
}

bool looksLikeNormalMap(const Picture& picture)
{
    const bool isSigned = holdsSignedNormals(picture);
    const auto vectorOf = [&](glm::vec4 texel) {
        return isSigned ? glm::vec3(texel) : glm::vec3(texel) * 2.0f - 1.0f;
    };
    const glm::vec3 mean = meanOf(picture, vectorOf);
    const bool lacksBlue = mean.z < -0.98f;
    // Short vectors pass: a map that was scaled down may average a third of unit length.
    const float plausible = meanOf(picture, [&](glm::vec4 texel) {
        const glm::vec3 vector = vectorOf(texel);
        return float(lacksBlue ? glm::length(glm::vec2(vector)) < 1.05f
                               : vector.z > -0.1f && glm::length(vector) < 1.3f);
    });
    return picture.channels() >= 3 && plausible > 0.8f &&
           glm::length(glm::vec2(mean)) < (lacksBlue ? 0.1f : 0.7f * (mean.z - 0.2f));
}

glm::vec2 falseLeanOf(const Picture& normal)
{
    const auto vectorOf = [](glm::vec4 texel) { return glm::vec3(texel) * 2.0f - 1.0f; };
    const glm::vec3 mean = meanOf(normal, vectorOf);
    const float detail =
        meanOf(normal, [&](glm::vec4 texel) { return glm::distance(vectorOf(texel), mean); });
    const bool isFalse =
        !holdsSignedNormals(normal) && mean.z > 0.95f && glm::length(mean) > 1.25f && detail > 0.1f;
    return isFalse ? glm::vec2(mean) : glm::vec2(0);
}

bool tilesSeamlessly(const Picture& picture)
{
    return wrapsAlong(picture.width(), picture.height(),
                      [&](int x, int y) { return picture.at(x, y); }) &&
           wrapsAlong(picture.height(), picture.width(),
                      [&](int y, int x) { return picture.at(x, y); });
}

std::optional<Green> greenFromName(const QString& path)
{
    static const QRegularExpression convention(
        R"(\b(?:normals?|nor|norm|nrm)?(?:(o?gl|open ?gl)|dx|d3d|direct ?x)\b)");
    std::optional<Green> green;
    for (auto found = convention.globalMatch(wordsOfFileName(path).join(' ').toLower());
         found.hasNext();) {
        green = found.next().hasCaptured(1) ? Green::Up : Green::Down;
    }
    return green;
}

std::optional<Green> greenFromContent(const Picture& normal, const Picture* height)
{
    int sign = height ? greenSignByHeight(normal, *height) : 0;
    if (sign == 0) {
        sign = greenSignByCurl(normal);
    }
    if (sign == 0) {
        return std::nullopt;
    }
    return sign > 0 ? Green::Up : Green::Down;
}

MapFacts inspectMap(const QString& path)
{
    static SourceCache<MapFacts> cache(4096 * sizeof(MapFacts));
    const auto inspect = [&] {
        const Picture picture = readPicture(path);
        const bool isNormalMap = looksLikeNormalMap(picture);
        return MapFacts{
            {picture.width(), picture.height()},
            isNormalMap,
            falseLeanOf(picture) != glm::vec2(0),
            tilesSeamlessly(picture),
            isNormalMap ? greenFromContent(picture) : std::nullopt,
            meanOf(picture, [](glm::vec4 texel) { return glm::clamp(texel, 0.0f, 1.0f); })};
    };
    return *cache.get(fileStamp(path), inspect, [](const MapFacts& facts) { return sizeof facts; });
}

GreenGuess guessGreen(const QString& normalMap, const QString& heightMap)
{
    if (const auto named = greenFromName(normalMap)) {
        return {*named, GreenGuess::Source::Name};
    }
    const Picture height = heightMap.isEmpty() ? Picture() : readPicture(heightMap);
    const auto seen =
        greenFromContent(readPicture(normalMap), heightMap.isEmpty() ? nullptr : &height);
    return seen ? GreenGuess{*seen, GreenGuess::Source::Content} : GreenGuess();
}

} // namespace mw
