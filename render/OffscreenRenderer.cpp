#include "render/OffscreenRenderer.h"

#include "core/shading/ShaderConstants.h"
#include "render/Worker.h"
#include "render/gl/Objects.h"
#include "render/gl/WindowlessContext.h"

#include <QElapsedTimer>

namespace mw {
namespace {

void unpremultiply(Rgba8Image& image)
{
    for (Rgba8& texel : image.texels) {
        if (texel.a > 0 && texel.a < 255) {
            const glm::ivec3 color = (glm::ivec3(texel) * 255 + texel.a / 2) / int(texel.a);
            texel = Rgba8(glm::min(color, 255), texel.a);
        }
    }
}

Rgba8Image readBack(GLuint texture, glm::ivec2 size)
{
    Rgba8Image image(size.x, size.y);
    glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      GLsizei(image.texels.size() * sizeof(Rgba8)), image.texels.data());
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size.x, &image.at(0, size.y - 1 - y));
    }
    return image;
}

/// Made and destroyed on the worker's thread.
struct Studio {
    gl::WindowlessContext context;
    Renderer renderer;
};

} // namespace

struct OffscreenRenderer::State {
    std::unique_ptr<Studio> studio;
    Worker worker;
};

OffscreenRenderer::OffscreenRenderer() : m_state(std::make_unique<State>()) {}

OffscreenRenderer::~OffscreenRenderer()
{
    m_state->worker.post([this] { m_state->studio.reset(); }).wait();
}

RenderedImage OffscreenRenderer::render(const Snapshot& snapshot,
                                        const std::vector<BakedMask>& masks, const View& view)
{
    RenderedImage result;
    const auto draw = [&] {
        if (!m_state->studio) {
            m_state->studio = std::make_unique<Studio>();
        }
        const gl::Texture color = gl::makeTexture(GL_RGBA8, view.deviceSize());
        const gl::Framebuffer framebuffer = gl::makeFramebuffer(color, 0);
        QElapsedTimer timer;
        timer.start();
        result.stats = m_state->studio->renderer.draw(snapshot, masks, view, framebuffer);
        glFinish();
        result.stats.milliseconds = double(timer.nsecsElapsed()) / 1e6;
        result.image = readBack(color, view.deviceSize());
    };
    m_state->worker.post(draw).get();
    if (view.settings.mode != ViewMode::Mask) { // There alpha can be data.
        unpremultiply(result.image);
    }
    return result;
}

Rgba8Image OffscreenRenderer::materialBall(const std::shared_ptr<const Library>& library,
                                           const MaterialId& material, int size)
{
    View view;
    view.settings.backdrop = false;
    view.settings.shadows = false;
    view.settings.previewMesh = PreviewMesh::Sphere;
    view.settings.previewMaterial = material;
    if (const Material* found = library->find(material)) {
        // Small enough that about one repeat faces the camera, so that the weave can be made out.
        const float repeats =
            std::max({std::abs(found->options.scaleX), std::abs(found->options.scaleY), 0.1f});
        view.settings.previewRadius = 0.45f / repeats;
    }
    const glm::vec3 corner(view.settings.previewRadius);
    view.camera = Camera::along(AxisView::Front, {-corner, corner}, glm::vec2(float(size)));
    return render({{}, library}, {}, view).image;
}

View framedView(const Snapshot& snapshot, AxisView axis, glm::ivec2 size)
{
    View view{Camera::along(axis, displacedBounds(snapshot), size)};
    view.settings.backdrop = false;
    return view;
}

} // namespace mw
