#include "ui/review/Attention.h"

#include "ui/shell/EditorState.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace mw {

TintedRegion attentionTint(const Region& region)
{
    const QColor& color = attentionColor;
    return {region, {color.redF(), color.greenF(), color.blueF(), color.alphaF()}, true};
}

void drawTarget(QPainter& painter, glm::vec2 pixel)
{
    constexpr double radius = 18;
    QPainterPath ring;
    ring.addEllipse(toPoint(pixel), radius, radius);
    painter.strokePath(ring, QPen(theme::canvas, 4.5));
    painter.strokePath(ring, QPen(theme::warning, 2.5));
}

Camera lookFrom(const Viewpoint& viewpoint, Camera camera)
{
    const glm::vec3 back = viewpoint.eye - viewpoint.target;
    camera.target = viewpoint.target;
    camera.distance = std::max(glm::length(back), 1e-3f);
    camera.yaw = glm::degrees(std::atan2(back.x, back.z));
    camera.pitch = glm::degrees(std::atan2(back.y, std::hypot(back.x, back.z)));
    camera.perspective = true;
    return camera;
}

void fly(Viewport& viewport, const Viewpoint& viewpoint)
{
    viewport.setCamera(lookFrom(viewpoint, viewport.camera()), Viewport::Travel::Fly);
}

void flyTo(EditorState& state, const Site& site)
{
    const Character& character = state.document()->character();
    const Viewpoint clear = viewpointFor(*character.surface, site);
    const int set = site.set < int(character.sets.size()) ? site.set : -1;
    state.flyTo(
        {site.position, glm::normalize(clear.eye - clear.target), site.radius, set, site.uv});
}

} // namespace mw
