#include "render/scene/AssetTextures.h"

namespace mw {
namespace {

auto picturesOf(const Assets& assets)
{
    return std::tie(assets.images, assets.heightMaps, assets.dampingMaps, assets.environment);
}

template <class Map>
typename Map::mapped_type foundIn(const Map& map, const typename Map::key_type& key)
{
    return map.contains(key) ? map.at(key) : nullptr;
}

} // namespace

bool AssetTextures::update(const std::shared_ptr<const Assets>& assets)
{
    bool differs = picturesOf(*assets) != picturesOf(*m_assets);
    if (assets->environment != m_assets->environment) {
        m_environment = {};
    }
    m_assets = assets;
    std::erase_if(m_pictures, [](const auto& entry) { return entry.second.first.expired(); });

    differs |= updateArray(m_normals, GL_RGBA8, assets->arrays.normal, {128, 128, 255, 255});
    differs |= updateArray(m_colors, GL_RGBA8, assets->arrays.color, Rgba8(128));
    differs |= updateArray(m_heights, GL_R8, assets->arrays.height, Rgba8(0));
    return differs;
}

bool AssetTextures::updateArray(Array& array, GLenum format, const DetailArray& slices,
                                Rgba8 neutral)
{
    if (array.texture != 0 && slices == array.slices) {
        return false;
    }
    const int side = slices.empty() ? 1 : m_assets->arrays.sliceSize;
    if (side != array.side || slices.size() != array.slices.size()) {
        array = {gl::makeTextureArray(format, side, std::max(int(slices.size()), 1)),
                 DetailArray(slices.size()), side};
        gl::filterSmoothly(array.texture, m_anisotropy);
    }
    if (slices.empty()) {
        glClearTexImage(array.texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, &neutral);
    }
    for (size_t slice = 0; slice < slices.size(); ++slice) {
        for (size_t level = 0;
             slices[slice] != array.slices[slice] && level < slices[slice]->size(); ++level) {
            const Rgba8Image& mip = (*slices[slice])[level];
            glTextureSubImage3D(array.texture, GLint(level), 0, 0, GLint(slice), mip.width,
                                mip.height, 1, GL_RGBA, GL_UNSIGNED_BYTE, mip.texels.data());
        }
    }
    array.slices = slices;
    return true;
}

GLuint AssetTextures::texture(const Part& part, const ShaderTexture& texture)
{
    GLuint found = 0;
    switch (texture.role) {
    case TextureRole::NormalArray:
        return m_normals.texture;
    case TextureRole::ColorArray:
        return m_colors.texture;
    case TextureRole::HeightArray:
        return m_heights.texture;
    case TextureRole::Damping:
        found = uploaded(foundIn(m_assets->dampingMaps, part.layout), GL_R8);
        break;
    case TextureRole::HeightMap:
        found = uploaded(foundIn(m_assets->heightMaps, part.pictures.at(texture.role)), GL_R32F);
        break;
    default:
        found = uploaded(foundIn(m_assets->images, part.pictures.at(texture.role)),
                         texture.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8);
    }
    return found != 0 ? found : neutral(part, texture.role);
}

template <class Texel>
GLuint AssetTextures::uploaded(const std::shared_ptr<const Image<Texel>>& image, GLenum format)
{
    if (!image) {
        return 0;
    }
    auto& [owner, texture] = m_pictures[{image.get(), format}];
    if (texture == 0) {
        constexpr bool isColor = std::is_same_v<Texel, Rgba8>; // The others are read at mip 0.
        const glm::ivec2 size(image->width, image->height);
        owner = image;
        texture = gl::makeTexture(format, size, isColor ? gl::levelCount(size) : 1);
        glTextureSubImage2D(texture, 0, 0, 0, size.x, size.y, isColor ? GL_RGBA : GL_RED,
                            std::is_same_v<Texel, float> ? GL_FLOAT : GL_UNSIGNED_BYTE,
                            image->texels.data());
        glGenerateTextureMipmap(texture);
        gl::filterSmoothly(texture, isColor ? m_anisotropy : 1);
    }
    return texture;
}

GLuint AssetTextures::neutral(const Part& part, TextureRole role)
{
    using enum TextureRole;
    glm::vec4 value(1);
    if (role == NormalMap || role == DistortionA || role == DistortionB) {
        value = {0.5f, 0.5f, 1, 1};
    } else if (role == HeightMap) {
        value = part.constants.vector("MwDisplacement");
    } else if (role == Damping || role == MetallicMap || role == EmissiveMap || role == Effect) {
        value = glm::vec4(0);
    }
    gl::Texture& texture = m_neutrals[role];
    if (texture == 0) {
        texture = gl::makeTexture(GL_RGBA32F, {1, 1});
    }
    glClearTexImage(texture, 0, GL_RGBA, GL_FLOAT, &value);
    return texture;
}

GLuint AssetTextures::environment()
{
    if (m_environment == 0 && m_assets->environment) {
        const Environment& levels = *m_assets->environment;
        m_environment =
            gl::makeTexture(GL_RGBA32F, {levels[0].width, levels[0].height}, int(levels.size()));
        for (size_t level = 0; level < levels.size(); ++level) {
            glTextureSubImage2D(m_environment, GLint(level), 0, 0, levels[level].width,
                                levels[level].height, GL_RGB, GL_FLOAT,
                                levels[level].texels.data());
        }
        gl::filterSmoothly(m_environment);
        glTextureParameteri(m_environment, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    return m_environment;
}

} // namespace mw
