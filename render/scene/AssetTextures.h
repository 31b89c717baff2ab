#pragma once

#include "render/gl/Objects.h"
#include "render/scene/Assets.h"

namespace mw {

/// The assets, on the device.
class AssetTextures {
public:
    explicit AssetTextures(const gl::Device& device) : m_anisotropy(device.anisotropy) {}

    /// Returns whether anything looks different. Uploads only what does.
    bool update(const std::shared_ptr<const Assets>& assets);

    /// For any role but the mask. A picture that is missing gets one that changes nothing.
    GLuint texture(const Part& part, const ShaderTexture& texture);
    /// 0 if there is none.
    GLuint environment();

private:
    struct Array {
        gl::Texture texture;
        DetailArray slices;
        int side = 0;
    };

    bool updateArray(Array& array, GLenum format, const DetailArray& slices, Rgba8 neutral);
    template <class Texel>
    GLuint uploaded(const std::shared_ptr<const Image<Texel>>& image, GLenum format);
    GLuint neutral(const Part& part, TextureRole role);

    float m_anisotropy;
    std::shared_ptr<const Assets> m_assets = std::make_shared<Assets>();
    Array m_normals;
    Array m_colors;
    Array m_heights;
    /// By picture and format, for as long as the picture lives.
    std::map<std::pair<const void*, GLenum>, std::pair<std::weak_ptr<const void>, gl::Texture>>
        m_pictures;
    std::map<TextureRole, gl::Texture> m_neutrals;
    gl::Texture m_environment;
};

} // namespace mw
