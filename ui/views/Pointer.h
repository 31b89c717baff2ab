#pragma once

#include <QPointF>

#include <glm/glm.hpp>

namespace mw {

/// One sample of a mouse or a pen.
struct Pointer {
    glm::vec2 pixel{0}; ///< From the view's top-left corner, in device-independent pixels.
    float pressure = 1; ///< 0..1; always 1 for a mouse.
    bool pen = false;
    bool eraserEnd = false;
    bool shift = false;
    bool control = false;
};

/// Pixels that a pointer may stray between press and release, and still have clicked.
constexpr float clickSlack = 4;

inline QPointF toPoint(glm::vec2 pixel)
{
    return {pixel.x, pixel.y};
}

inline glm::vec2 toVector(QPointF point)
{
    return {point.x(), point.y()};
}

} // namespace mw
