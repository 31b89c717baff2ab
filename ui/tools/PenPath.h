#pragma once

#include "core/paint/Stroke.h"
#include "ui/views/Pointer.h"

namespace mw {

/// Turns the pointer's samples into the points of a stroke, all in pixels.
class PenPath {
public:
    struct Feel {
        float radius = 10;
        /// The brush is dragged on a rope this long, so that smaller shakes do not move it.
        float rope = 0;
        bool pressureToSize = true;
        bool pressureToOpacity = false;
    };

    PenPath(const Feel& feel, const Pointer& press);

    void move(const Pointer& pointer);
    void release(const Pointer& pointer);

    /// The points made since the last call.
    std::vector<StrokePoint> take() { return std::exchange(m_points, {}); }
    /// Where the brush is, which with a rope is behind the pointer.
    glm::vec2 tip() const { return m_tip; }

private:
    void addPoint();

    Feel m_feel;
    glm::vec2 m_tip;
    float m_pressure;
    /// Tablets often report full pressure at the moment of contact, so a pen's first point waits
    /// for a second reading.
    bool m_waiting;
    std::vector<StrokePoint> m_points;
};

} // namespace mw
