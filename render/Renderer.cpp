#include "render/Renderer.h"

#include "render/passes/MeshPass.h"
#include "render/passes/ScreenPass.h"

namespace mw {
namespace {

constexpr int samples = 4;

/// The state that the passes count on. QPainter, between frames, leaves its own.
void resetState()
{
    for (const GLenum capability :
         {GL_BLEND, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_DITHER, GL_FRAMEBUFFER_SRGB}) {
        glDisable(capability);
    }
    glEnable(GL_MULTISAMPLE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glClearDepth(1);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

/// All that lives in one context.
class Canvas {
public:
    /// With null `assets`, shows the last frame again.
    void draw(const Scene& scene, const std::shared_ptr<const Assets>& assets, const View& view,
              GLuint framebuffer, RenderStats& stats)
    {
        resetState();
        if (assets) {
            shade(scene, assets, view);
        }
        const Overlays overlays = assets ? overlaysOf(scene, view) : Overlays();
        const bool hasOverlays = overlays != Overlays{.triangleTint = overlays.triangleTint};
        if (hasOverlays && !m_surfaceIsCurrent) {
            m_surface.prepare(GL_RGBA32F, m_shown->size());
            m_meshPass.drawSurface(m_surface);
            m_surfaceIsCurrent = true;
        }

        m_screenPass.compose(m_shown, view, view.settings.shownDetail() == DetailView::Split,
                             framebuffer);
        if (hasOverlays) {
            m_screenPass.drawOverlays(overlays, view, m_surface, m_meshPass.clipFromMesh(),
                                      m_meshPass.mesh().places());
        }
        glBindVertexArray(0);
        glUseProgram(0);

        stats.triangles = m_triangles;
        stats.software = m_device.isSoftware;
        stats.reduced = m_isDraft;
        stats.wrongTexels = m_meshPass.wrongTexels();
    }

private:
    void shade(const Scene& scene, const std::shared_ptr<const Assets>& assets, const View& view)
    {
        const MeshPass::Changes changes = m_meshPass.update(scene, assets, view);
        const bool hurries = view.interacting && m_device.isSoftware;
        const bool isStale = changes.everything || !m_shown || view.deviceSize() != m_size ||
                             (m_isDraft && !hurries);
        if (!isStale && changes.painted.empty()) {
            return;
        }
        if (!isStale) {
            const PixelRect rect =
                pixelsOf(changes.painted, m_meshPass.clipFromMesh(), m_shown->size());
            const glm::vec2 share = glm::vec2(rect.size()) / glm::vec2(m_shown->size());
            if (m_shown == &m_draft || share.x * share.y < 0.25f) {
                m_meshPass.drawColor(*m_shown, rect, m_shown == &m_draft);
                m_isDraft = true;
                return;
            }
        }

        m_shown = nullptr; // In case what follows throws.
        Target& target = hurries ? m_draft : m_final;
        m_size = view.deviceSize();
        const bool smooths = view.settings.antialiasing && view.settings.mode != ViewMode::Mask;
        target.prepare(GL_RGBA8, hurries ? (m_size + 1) / 2 : m_size,
                       smooths && !hurries ? samples : 1);
        m_triangles = m_meshPass.drawColor(target, target.whole(), hurries);
        m_shown = &target;
        m_isDraft = hurries;
        m_surfaceIsCurrent = false;
    }

    Overlays overlaysOf(const Scene& scene, const View& view)
    {
        const ViewSettings& settings = view.settings;
        if (settings.previewMesh != PreviewMesh::Character) {
            return {};
        }
        Overlays overlays = view.overlays;
        if (settings.markUnassigned &&
            (settings.mode == ViewMode::Materials || settings.mode == ViewMode::ShadedMaterials)) {
            TintedRegion unassigned{.tint = {0.43f, 0.445f, 0.48f, 1}, .hatched = true};
            m_unassigned.resize(scene.masks.size());
            for (size_t set = 0; set < scene.masks.size(); ++set) {
                if (scene.snapshot.character.sets[set].isActive()) {
                    unassigned.region[int(set)] =
                        m_unassigned[set].of(scene.masks[set].composite());
                }
            }
            overlays.regions.insert(overlays.regions.begin(), unassigned);
        }
        return overlays;
    }

    gl::Device m_device;
    MeshPass m_meshPass{m_device};
    ScreenPass m_screenPass;
    std::vector<UnassignedTexels> m_unassigned;

    Target m_final;
    Target m_draft; ///< Half the size, for a software OpenGL in a hurry.
    Target m_surface;
    const Target* m_shown = nullptr;
    glm::ivec2 m_size{0};
    bool m_isDraft = false;
    bool m_surfaceIsCurrent = false;
    std::int64_t m_triangles = 0;
};

} // namespace

struct Renderer::State {
    explicit State(std::function<void()> onLoaded) : loader(std::move(onLoaded)) {}

    SceneBuilder builder;
    AssetLoader loader;
    std::optional<Canvas> canvas;
};

Renderer::Renderer(std::function<void()> onLoaded)
    : m_state(std::make_unique<State>(std::move(onLoaded)))
{
}

Renderer::~Renderer() = default;

RenderStats Renderer::draw(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                           const View& view, unsigned framebuffer)
{
    if (!m_state->canvas) {
        m_state->canvas.emplace();
    }
    const Scene scene = m_state->builder.build(snapshot, masks, view.settings);
    const AssetRequest request(scene, view.settings);
    const std::shared_ptr<const Assets> assets = m_state->loader.assetsFor(request);

    RenderStats stats{.loading = assets->request != request, .problems = assets->problems};
    m_state->canvas->draw(scene, assets->suit(scene) ? assets : nullptr, view, framebuffer, stats);
    return stats;
}

void Renderer::release()
{
    m_state->canvas.reset();
}

} // namespace mw
