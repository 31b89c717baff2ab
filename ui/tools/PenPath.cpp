#include "ui/tools/PenPath.h"

namespace mw {
namespace {

constexpr float smallestShare = 0.05f; ///< Of the radius, at the lightest touch.

} // namespace

PenPath::PenPath(const Feel& feel, const Pointer& press)
    : m_feel(feel), m_tip(press.pixel), m_pressure(press.pressure), m_waiting(press.pen)
{
    if (!m_waiting) {
        addPoint();
    }
}

void PenPath::move(const Pointer& pointer)
{
    if (std::exchange(m_waiting, false)) {
        m_pressure = std::min(m_pressure, pointer.pressure);
        addPoint();
    }
    const float distance = glm::distance(m_tip, pointer.pixel);
    const bool pulled = distance > m_feel.rope;
    if (pulled) {
        m_tip = glm::mix(pointer.pixel, m_tip, m_feel.rope / distance);
    }
    if (std::exchange(m_pressure, pointer.pressure) < pointer.pressure || pulled) {
        addPoint();
    }
}

void PenPath::release(const Pointer& pointer)
{
    if (std::exchange(m_waiting, false)) {
        addPoint();
    }
    // A pen has left the tablet by now, and what it reports is not part of the stroke.
    if (!pointer.pen) {
        move(pointer);
    }
}

void PenPath::addPoint()
{
    const float share = m_feel.pressureToSize ? std::max(m_pressure, smallestShare) : 1;
    m_points.push_back({m_tip, m_feel.radius * share, m_feel.pressureToOpacity ? m_pressure : 1});
}

} // namespace mw
