#include "ui/review/Photographs.h"

#include "core/base/Lazy.h"
#include "render/OffscreenRenderer.h"
#include "ui/review/Attention.h"

namespace mw {
namespace {

void standOnFloor(Camera& camera, const Box& bounds, float height, float turn)
{
    constexpr float floorMargin = 0.02f;
    camera.yaw = turn;
    camera.target = bounds.center();
    camera.target.y = bounds.min.y + height * (0.5f - floorMargin);
    camera.zoom(camera.planeUnitsPerPixel() * camera.viewport.y / height);
}

} // namespace

Photographer makePhotographer()
{
    const auto shared = std::make_shared<Lazy<std::unique_ptr<OffscreenRenderer>>>();
    return [shared](const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                    const Shot& shot) {
        View view = framedView(snapshot, shot.axis, shot.size);
        if (shot.viewpoint) {
            view.camera = lookFrom(*shot.viewpoint, view.camera);
        }
        if (shot.height) {
            standOnFloor(view.camera, snapshot.character.surface->bounds(), *shot.height,
                         shot.turn);
        }
        view.settings.solo = shot.solo;
        if (shot.swatches) {
            view.settings.mode = ViewMode::ShadedMaterials;
            view.settings.markUnassigned = true;
        }
        if (!shot.highlight.empty()) {
            view.overlays.regions = {attentionTint(shot.highlight)};
        }
        const auto& renderer = shared->get([] { return std::make_unique<OffscreenRenderer>(); });
        return renderer->render(snapshot, masks, view).image;
    };
}

} // namespace mw
