#include "ui/review/Wipe.h"

#include "render/OffscreenRenderer.h"
#include "ui/review/Photographs.h"
#include "ui/tools/Toolbox.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/Theme.h"

#include <QPainter>
#include <QTimer>

namespace mw {
namespace {

constexpr int restMilliseconds = 60;
constexpr float gripRadius = 13; ///< Pixels.

void drawTag(QPainter& painter, const QString& text, float x, bool leftOfLine)
{
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, 200);
    const int width = painter.fontMetrics().horizontalAdvance(shown) + 16;
    const QRectF box(leftOfLine ? x - float(width) - 8 : x + 8, 10, width, 22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::raised);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme::text);
    painter.drawText(box, Qt::AlignCenter, shown);
}

} // namespace

/// Used by one job at a time.
struct Wipe::Scene {
    Snapshot snapshot;
    std::vector<BakedMask> masks;
    std::optional<OffscreenRenderer> renderer;
};

Wipe::Wipe(Workbench& workbench)
    : QObject(workbench.window()),
      m_workbench(workbench),
      m_viewport(Toolbox::of(workbench).views().viewport()),
      m_rest(new QTimer(this))
{
    m_rest->setSingleShot(true);
    m_rest->setInterval(restMilliseconds);
    connect(m_rest, &QTimer::timeout, this, &Wipe::photograph);
    connect(&m_viewport, &Viewport::drawn, m_rest, qOverload<>(&QTimer::start));
    m_viewport.addDecoration([this](QPainter& painter, const Camera&) { paint(painter); });

    Toolbox::of(workbench).addPressFilter([this](const ToolInput& input) {
        m_dragging =
            m_scene && !input.canvas.isUv() && std::abs(input.pixel.x - lineX()) <= gripRadius;
        return m_dragging;
    });
    connect(&m_viewport.input(), &ViewInput::moved, this, [this](const Pointer& pointer) {
        if (m_dragging) {
            m_position = std::clamp(pointer.pixel.x / float(m_viewport.width()), 0.0f, 1.0f);
            m_viewport.updateDecorations();
        }
    });
    connect(&m_viewport.input(), &ViewInput::released, this, [this] { m_dragging = false; });
    connect(&m_viewport.input(), &ViewInput::cancelled, this, [this] { m_dragging = false; });
}

void Wipe::start(const Snapshot& before, const QString& label)
{
    m_scene = std::make_shared<Scene>();
    m_scene->snapshot = before;
    m_label = label;
    m_picture = {};
    photograph();
    m_viewport.updateDecorations();
}

void Wipe::stop()
{
    m_scene.reset();
    m_picture = {};
    m_viewport.updateDecorations();
}

View Wipe::wantedView() const
{
    View view{m_viewport.camera(), m_viewport.settings()};
    view.pixelRatio = float(m_viewport.devicePixelRatio());
    view.settings.time = 0;
    if (view.settings.hidden.size() != m_scene->snapshot.character.mesh().triangles.size()) {
        view.settings.hidden.clear();
    }
    return view;
}

void Wipe::photograph()
{
    if (!m_scene) {
        return;
    }
    const View view = wantedView();
    if (!m_picture.isNull() && view.camera == m_pictured.camera &&
        view.settings == m_pictured.settings) {
        return;
    }
    m_workbench.runInBackground(
        {.key = "review.wipe"}, [this, scene = m_scene, view](const Progress&) -> Finish {
            if (!scene->renderer) {
                scene->masks = bakeMasks(scene->snapshot);
                scene->renderer.emplace();
            }
            const QImage picture =
                toImage(scene->renderer->render(scene->snapshot, scene->masks, view).image);
            return [this, scene, view, picture] {
                if (scene == m_scene) {
                    m_picture = picture;
                    m_pictured = view;
                    m_viewport.updateDecorations();
                }
            };
        });
}

float Wipe::lineX() const
{
    return std::round(m_position * float(m_viewport.width()));
}

void Wipe::paint(QPainter& painter) const
{
    if (!m_scene) {
        return;
    }
    const float x = lineX();
    const QRectF left(0, 0, x, m_viewport.height());
    const bool ready = !m_picture.isNull() && m_pictured.camera == m_viewport.camera();
    painter.save();
    if (ready) {
        painter.setClipRect(left);
        painter.drawImage(m_viewport.rect(), m_picture);
        painter.setClipping(false);
    } else {
        painter.fillRect(left, QColor(0, 0, 0, 150));
    }
    const QPointF grip(x, left.center().y());
    painter.setPen(QPen(theme::text, 2));
    painter.drawLine(left.topRight(), left.bottomRight());
    painter.setBrush(theme::raised);
    painter.drawEllipse(grip, gripRadius, gripRadius);
    for (const double side : {-1, 1}) {
        painter.drawPolyline(QPolygonF({grip + QPointF(3 * side, -4), grip + QPointF(7 * side, 0),
                                        grip + QPointF(3 * side, 4)}));
    }
    drawTag(painter, ready ? m_label : tr("Drawing…"), x, true);
    drawTag(painter, tr("Now"), x, false);
    painter.restore();
}

} // namespace mw
