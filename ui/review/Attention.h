#pragma once

#include "core/review/Review.h"
#include "core/review/Site.h"
#include "render/Camera.h"
#include "render/Overlays.h"

#include <QColor>

class QPainter;

namespace mw {

class EditorState;
class Viewport;

// How a review points at a place on a character.

/// Lights findings and changes. Few garments are this colour.
constexpr QColor attentionColor(255, 60, 200, 120);
TintedRegion attentionTint(const Region& region);

/// A ring around a place that may be too small to see.
void drawTarget(QPainter& painter, glm::vec2 pixel);

/// `camera`, in perspective and moved to the viewpoint.
Camera lookFrom(const Viewpoint& viewpoint, Camera camera);
void fly(Viewport& viewport, const Viewpoint& viewpoint);
/// Both views of the open character.
void flyTo(EditorState& state, const Site& site);

} // namespace mw
