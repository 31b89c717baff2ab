#pragma once

#include "render/View.h"
#include "render/gl/Program.h"
#include "render/passes/Target.h"
#include "render/scene/RegionTexture.h"

namespace mw {

/// Lays the shaded character on the backdrop, and the overlays on the character. It draws only
/// rectangles of the screen, so it costs the same for any mesh.
class ScreenPass {
public:
    /// `shaded` is null where there is nothing to show yet.
    void compose(const Target* shaded, const View& view, bool isSplit, GLuint framebuffer);

    /// Over what compose() drew. `surface` is from MeshPass::drawSurface, and `places` from
    /// MeshBuffers.
    void drawOverlays(const Overlays& overlays, const View& view, const Target& surface,
                      const glm::mat4& clipFromMesh, const std::vector<int>& places);

private:
    const gl::Program& use(const QString& file, const View& view);
    void drawRegions(const Overlays& overlays, const View& view);
    void drawTriangles(const Overlays& overlays, const View& view, const std::vector<int>& places);
    void drawRings(const Overlays& overlays, const View& view, const glm::mat4& clipFromMesh);

    gl::VertexArray m_noVertices = gl::makeVertexArray();
    std::map<QString, gl::Program> m_programs;
    std::vector<RegionTexture> m_regions;
};

} // namespace mw
