#pragma once

#include "render/passes/LightRig.h"
#include "render/passes/MeshPrograms.h"
#include "render/passes/Target.h"
#include "render/scene/AssetTextures.h"
#include "render/scene/MaskTexture.h"
#include "render/scene/MeshBuffers.h"

namespace mw {

/// A scene on the device, and the draws of its mesh.
class MeshPass {
public:
    explicit MeshPass(const gl::Device& device)
        : m_textures(device), m_isSoftware(device.isSoftware)
    {
    }

    struct Changes {
        bool everything = false; ///< More than masks changed on the device.
        Box painted;             ///< Around the surface whose mask changed.
    };

    /// The draws that follow are of this scene and view.
    Changes update(const Scene& scene, const std::shared_ptr<const Assets>& assets,
                   const View& view);

    /// Shades the rectangle, and returns the number of triangles. A draft has fewer.
    std::int64_t drawColor(const Target& target, const PixelRect& rect, bool isDraft);
    /// For each pixel its UV, triangle and set, as Screen.glsl reads them. The target is
    /// GL_RGBA32F.
    void drawSurface(const Target& target);

    const MeshBuffers& mesh() const { return m_mesh; }
    const glm::mat4& clipFromMesh() const { return m_clipFromMesh; }
    WrongTexels wrongTexels() const;

private:
    void drawShadows();
    /// Returns the number of triangles.
    std::int64_t drawParts(MeshOutput output, bool withDetail);
    void drawPart(const gl::Program& program, const Part& part, const ShaderVariant& variant);
    MeshProgramKey keyFor(const Part& part, MeshOutput output, bool withDetail);
    GLuint textureFor(const Part& part, const ShaderTexture& texture);
    void bind(const gl::Program& program, const Part& part, const ShaderVariant& variant);
    void setViewUniforms(const gl::Program& program) const;

    Scene m_scene;
    View m_view;
    LightRig m_lights;
    glm::mat4 m_clipFromMesh{1};
    glm::mat4 m_shadowFromMesh{0};
    glm::vec2 m_targetSize{1};
    glm::vec4 m_drawnRect{0}; ///< Its low and high corners, in -1..1.
    bool m_isDraft = false;
    bool m_shadowsAreCurrent = false;

    MeshPrograms m_programs;
    MeshBuffers m_mesh;
    AssetTextures m_textures;
    std::map<int, MaskTexture> m_masks; ///< By set.
    gl::Buffer m_slices = gl::makeBuffer(0);
    gl::Buffer m_swatches;
    gl::Texture m_shadowMap;
    gl::Framebuffer m_shadowFramebuffer;
    gl::Query m_triangleQuery = gl::makeQuery(GL_PRIMITIVES_GENERATED);
    bool m_isSoftware;
};

} // namespace mw
