#pragma once

#include "ui/views/Canvas.h"

#include <QColor>

class QPainter;
class QPainterPath;

namespace mw {

/// While these stay the same, so does the meaning of every triangle, set and texel number.
using Layouts = std::vector<std::shared_ptr<const UvLayout>>;
Layouts layoutsOf(const Character& character);

/// The brush where it lies on the surface.
struct Ring {
    Hit hit;
    float radius = 0; ///< Metres.
    float hardness = 1;
};

/// What the tool in hand shows on the character, in both views.
struct Marks {
    std::vector<Ring> rings; ///< The one under the pointer, then its mirror images.
    bool fromUv = false;     ///< The pointer is in the UV view.
    /// What a click would take, as triangles or as texels.
    std::vector<std::uint32_t> triangles;
    Region region;
    QColor tint = Qt::white;
    /// Other places that share the texel under the pointer.
    std::vector<SurfacePoint> twins;

    Layouts layouts; ///< Of the character that the marks were made on.
};

/// A thin light line with a dark edge, which shows on any colour.
void drawGuide(QPainter& painter, const QPainterPath& path, Qt::PenStyle style = Qt::SolidLine,
               const QColor& color = Qt::white);

/// The brush as a guide. The columns of `axes` are two of its radii, in pixels.
void drawRing(QPainter& painter, glm::vec2 center, const glm::mat2& axes, float hardness,
              float strength = 1);

} // namespace mw
