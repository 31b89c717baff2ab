#include "ui/views/Marks.h"

#include "ui/views/Pointer.h"

#include <QPainter>
#include <QPainterPath>

namespace mw {

Layouts layoutsOf(const Character& character)
{
    Layouts layouts;
    for (const TextureSet& set : character.sets) {
        layouts.push_back(set.layout);
    }
    return layouts;
}

void drawGuide(QPainter& painter, const QPainterPath& path, Qt::PenStyle style, const QColor& color)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, color.alpha() / 2), 3));
    painter.strokePath(path, QPen(color, 1.2, style));
}

void drawRing(QPainter& painter, glm::vec2 center, const glm::mat2& axes, float hardness,
              float strength)
{
    const QTransform toPixels(axes[0].x, axes[0].y, axes[1].x, axes[1].y, center.x, center.y);
    const auto circle = [&](float radius) {
        QPainterPath path;
        path.addEllipse(QPointF(), radius, radius);
        return toPixels.map(path);
    };
    drawGuide(painter, circle(1), Qt::SolidLine, QColor::fromRgbF(1, 1, 1, strength));
    if (hardness > 0 && hardness < 1) {
        drawGuide(painter, circle(hardness), Qt::SolidLine,
                  QColor::fromRgbF(1, 1, 1, 0.4f * strength));
    }
}

} // namespace mw
