#include "ui/library/MaterialBalls.h"

#include "core/review/Shot.h"
#include "render/OffscreenRenderer.h"
#include "ui/shell/Workbench.h"

#include <QPainter>
#include <QWidget>

namespace mw {
namespace {

constexpr int ballSide = 128; ///< Pixels; the largest shown, on a display of twice the density.

} // namespace

MaterialBalls::MaterialBalls(Workbench& workbench)
    : QObject(workbench.window()), m_workbench(workbench)
{
    const EditorState* state = &workbench.state();
    connect(state, &EditorState::changed, this, &MaterialBalls::renderNext);
    connect(state, &EditorState::texturesChanged, this, &MaterialBalls::outdateAll);
}

void MaterialBalls::paint(QPainter& painter, const QRectF& square, const Material& material) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto ball = m_balls.find(material.id);
        ball != m_balls.end() && !ball->second.image.isNull()) {
        const int side = qRound(square.width() * painter.device()->devicePixelRatioF());
        painter.drawImage(square, ball->second.image.scaledToWidth(side, Qt::SmoothTransformation));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(material.swatch.r, material.swatch.g, material.swatch.b));
        painter.drawEllipse(square.adjusted(1, 1, -1, -1));
    }
    painter.restore();
}

void MaterialBalls::outdateAll()
{
    for (auto& [id, ball] : m_balls) {
        ball.of.reset();
    }
    renderNext();
}

/// One at a time, so that a dragged slider is followed without a queue building up behind it.
void MaterialBalls::renderNext()
{
    const Document* document = m_workbench.state().document();
    if (!document || m_isRendering || !m_canRender) {
        return;
    }
    const auto library = document->snapshot().library;
    std::erase_if(m_balls, [&](const auto& ball) { return !library->find(ball.first); });
    const auto stale = std::ranges::find_if(library->materials, [&](const Material& material) {
        return m_balls[material.id].of != material;
    });
    if (stale == library->materials.end()) {
        return;
    }
    if (!m_renderer) {
        m_renderer = std::make_shared<OffscreenRenderer>();
    }
    m_balls[stale->id].of = *stale;
    m_isRendering = true;
    m_workbench.runInBackground(
        {.aboutDocument = false, .onError = [this](const Error&) { m_canRender = false; }},
        [this, renderer = m_renderer, library, id = stale->id](const Progress&) -> Finish {
            const QImage image = toImage(renderer->materialBall(library, id, ballSide));
            return [this, id, image] {
                m_balls[id].image = image;
                m_isRendering = false;
                emit changed();
                renderNext();
            };
        });
}

} // namespace mw
