#include "core/import/BaseLook.h"

#include "core/document/BaseImages.h"
#include "core/image/Oklab.h"
#include "core/image/Resample.h"

#include <glm/gtc/color_space.hpp>

namespace mw {
namespace {

constexpr int side = 192;

/// White with no map.
FloatImage reduced(const Mesh& mesh, const QString& map)
{
    const auto image = loadBaseImage(mesh, map);
    return image ? resampleTile(Picture(*image), side, [](std::span<glm::vec4>) {})
                 : FloatImage(side, side, glm::vec4(1));
}

glm::vec4 sampled(const FloatImage& image, glm::vec2 uv)
{
    const glm::vec2 place = glm::fract(glm::vec2(uv.x, -uv.y)) * float(side) - 0.5f;
    const glm::ivec2 first = glm::max(glm::ivec2(place), 0);
    const glm::ivec2 second = glm::min(first + 1, side - 1);
    const glm::vec2 share = glm::max(place - glm::vec2(first), 0.0f);
    return glm::mix(glm::mix(image.at(first.x, first.y), image.at(second.x, first.y), share.x),
                    glm::mix(image.at(first.x, second.y), image.at(second.x, second.y), share.x),
                    share.y);
}

} // namespace

BaseLook::BaseLook(const Mesh& mesh, const BaseMaps& maps)
    : m_colors(reduced(mesh, maps.colorMap)), m_looks(reduced(mesh, maps.metallicMap))
{
    for (size_t texel = 0; texel < m_colors.texels.size(); ++texel) {
        glm::vec4& color = m_colors.texels[texel];
        glm::vec4& look = m_looks.texels[texel];
        color = glm::clamp(color, 0.0f, 1.0f) * glm::vec4(maps.color, 1);
        // Lightness counts for less than hue, since dirt and baked shadow change it most.
        look = {oklab(glm::convertSRGBToLinear(glm::vec3(color))) * glm::vec3(0.35f, 1, 1),
                0.08f * maps.metallic * look[int(maps.metallicChannel)]};
    }
}

glm::vec3 BaseLook::colorAt(glm::vec2 uv) const
{
    return sampled(m_colors, uv);
}

glm::vec4 BaseLook::lookAt(glm::vec2 uv) const
{
    return sampled(m_looks, uv);
}

} // namespace mw
