#include "render/passes/ScreenPass.h"

namespace mw {
namespace {

void fillScreen()
{
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace

const gl::Program& ScreenPass::use(const QString& file, const View& view)
{
    if (!m_programs.contains(file)) {
        m_programs.emplace(
            file, gl::Program({{GL_VERTEX_SHADER, gl::viewportSource({"Screen.vert"})},
                               {GL_FRAGMENT_SHADER, gl::viewportSource({"Screen.glsl", file})}}));
    }
    const gl::Program& program = m_programs.at(file);
    program.use();
    program.set("screenSize", glm::vec2(view.deviceSize()));
    program.set("pixelRatio", view.pixelRatio);
    return program;
}

void ScreenPass::compose(const Target* shaded, const View& view, bool isSplit, GLuint framebuffer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, view.deviceSize().x, view.deviceSize().y);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(m_noVertices);
    glBindTextureUnit(0, shaded ? shaded->color() : 0);

    const gl::Program& program = use("Compose.frag", view);
    program.set("shadedShare", shaded ? 1.0f : 0.0f);
    program.set("backdropShare", view.settings.backdrop ? 1.0f : 0.0f);
    program.set("split", isSplit ? view.settings.split : -1.0f);
    fillScreen();
}

void ScreenPass::drawOverlays(const Overlays& overlays, const View& view, const Target& surface,
                              const glm::mat4& clipFromMesh, const std::vector<int>& places)
{
    glEnable(GL_BLEND);
    glBindTextureUnit(0, surface.color());
    glBindTextureUnit(1, surface.depth());
    drawRegions(overlays, view);
    drawTriangles(overlays, view, places);
    drawRings(overlays, view, clipFromMesh);
    glDisable(GL_BLEND);
}

void ScreenPass::drawRegions(const Overlays& overlays, const View& view)
{
    m_regions.resize(overlays.regions.size());
    for (size_t index = 0; index < m_regions.size(); ++index) {
        const TintedRegion& tinted = overlays.regions[index];
        if (std::ranges::all_of(tinted.region,
                                [](const auto& entry) { return entry.second.empty(); })) {
            continue;
        }
        m_regions[index].update(tinted.region);
        m_regions[index].bind(2, 3);
        const gl::Program& program = use("Region.frag", view);
        program.set("tint", tinted.tint);
        program.set("outlined", int(tinted.outlined));
        program.set("hatched", int(tinted.hatched));
        fillScreen();
    }
}

void ScreenPass::drawTriangles(const Overlays& overlays, const View& view,
                               const std::vector<int>& places)
{
    if (overlays.triangles.empty()) {
        return;
    }
    std::vector<std::uint8_t> chosen(places.size() +
                                     1); // By place plus one, as the surface has it.
    for (const std::uint32_t triangle : overlays.triangles) {
        if (triangle < places.size() && places[triangle] >= 0) {
            chosen[size_t(places[triangle]) + 1] = 255;
        }
    }
    const gl::Buffer buffer = gl::makeBuffer(chosen);
    const gl::Texture texture = gl::makeBufferTexture(GL_R8, buffer);
    glBindTextureUnit(2, texture);
    use("Triangles.frag", view).set("tint", overlays.triangleTint);
    fillScreen();
}

void ScreenPass::drawRings(const Overlays& overlays, const View& view,
                           const glm::mat4& clipFromMesh)
{
    glEnable(GL_SCISSOR_TEST);
    for (const BrushRing& ring : overlays.rings) {
        pixelsOf({ring.center - ring.radius, ring.center + ring.radius}, clipFromMesh,
                 view.deviceSize())
            .scissor();
        const gl::Program& program = use("Ring.frag", view);
        program.set("meshFromClip", glm::mat4(glm::inverse(glm::dmat4(clipFromMesh))));
        program.set("sphere", glm::vec4(ring.center, ring.radius));
        program.set("hardness", ring.hardness);
        program.set("metresPerPixel", view.camera.metresPerPixel(ring.center) / view.pixelRatio);
        program.set("tint", ring.color);
        fillScreen();
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace mw
