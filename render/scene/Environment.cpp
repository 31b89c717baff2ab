#include "render/scene/Environment.h"

#include "core/base/Parallel.h"
#include "core/image/Picture.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>

namespace mw {
namespace {

using Light = Image<glm::vec3>;

constexpr int sharpestWidth = 1024;
constexpr float meanBrightness = 0.8f;

/// `read(x, y)` averaged over boxes, at twice as wide as high.
template <class Read>
Light boxFiltered(glm::ivec2 sourceSize, int width, const Read& read)
{
    Light light(width, width / 2);
    const glm::ivec2 size(light.width, light.height);
    parallelFor(light.height, [&](int row) {
        for (int column = 0; column < width; ++column) {
            const glm::ivec2 low = glm::ivec2(column, row) * sourceSize / size;
            const glm::ivec2 high =
                glm::max(glm::ivec2(column + 1, row + 1) * sourceSize / size, low + 1);
            glm::vec3 sum(0);
            for (int y = low.y; y < high.y; ++y) {
                for (int x = low.x; x < high.x; ++x) {
                    sum += read(x, y);
                }
            }
            light.at(column, row) = sum / float((high.x - low.x) * (high.y - low.y));
        }
    });
    return light;
}

Light shrunk(const Light& light, int width)
{
    return boxFiltered({light.width, light.height}, width,
                       [&](int x, int y) { return light.at(x, y); });
}

/// For each texel, its direction, with its relative solid angle in w.
std::vector<glm::vec4> directionsOf(const Light& light)
{
    std::vector<glm::vec4> directions;
    for (int y = 0; y < light.height; ++y) {
        for (int x = 0; x < light.width; ++x) {
            const glm::vec2 angles =
                (glm::vec2(x, y) + 0.5f) * glm::pi<float>() / float(light.height);
            const float ring = std::sin(angles.y);
            directions.emplace_back(ring * std::sin(angles.x), std::cos(angles.y),
                                    ring * std::cos(angles.x), ring);
        }
    }
    return directions;
}

/// By a lobe of the cosine, squared `squarings` times.
Light convolved(const Light& source, int width, int squarings)
{
    Light light(width, width / 2);
    const std::vector<glm::vec4> from = directionsOf(source);
    const std::vector<glm::vec4> to = directionsOf(light);
    const float cutoff = std::pow(1e-4f, 1.0f / float(1 << squarings));
    const auto gather = [&](int texel) {
        glm::vec4 sum(0);
        for (size_t index = 0; index < from.size(); ++index) {
            float weight = glm::dot(glm::vec3(from[index]), glm::vec3(to[size_t(texel)]));
            if (weight > cutoff) {
                for (int step = 0; step < squarings; ++step) {
                    weight *= weight;
                }
                sum += glm::vec4(source.texels[index], 1) * (weight * from[index].w);
            }
        }
        light.texels[size_t(texel)] = glm::vec3(sum) / sum.w;
    };
    parallelFor(int(to.size()), gather, 64);
    return light;
}

float brightnessOf(const Light& light)
{
    const std::vector<glm::vec4> directions = directionsOf(light);
    glm::vec2 sum(0);
    for (size_t index = 0; index < directions.size(); ++index) {
        const float luminance = glm::dot(light.texels[index], glm::vec3(0.2126f, 0.7152f, 0.0722f));
        sum += glm::vec2(luminance, 1) * directions[index].w;
    }
    return sum.x / sum.y;
}

} // namespace

Environment loadEnvironment(const QString& path)
{
    const Picture picture = readPicture(path);
    Light sharpest =
        boxFiltered({picture.width(), picture.height()}, sharpestWidth, [&](int x, int y) {
            const glm::vec3 color = glm::clamp(glm::vec3(picture.at(x, y)), 0.0f, 1e9f);
            return picture.depth() == Depth::Float ? color : glm::convertSRGBToLinear(color);
        });
    const float gain = meanBrightness / std::max(brightnessOf(shrunk(sharpest, 64)), 1e-9f);
    for (glm::vec3& texel : sharpest.texels) {
        texel *= gain;
    }

    const Light coarse = shrunk(sharpest, 64);
    return {sharpest,
            shrunk(sharpest, 512),
            shrunk(sharpest, 256),
            convolved(coarse, 128, 7),
            convolved(coarse, 64, 4),
            convolved(coarse, 32, 0)};
}

} // namespace mw
