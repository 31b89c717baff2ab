#include "tests/support/ui/Hand.h"

#include "core/mask/UvLayout.h"

#include <QTabletEvent>
#include <QTest>
#include <QWindow>

namespace mw::test {
namespace {

const QPointingDevice* penDevice(Hand::PenEnd end)
{
    const auto make = [](QPointingDevice::PointerType type) {
        return new QPointingDevice("Pen", int(type), QInputDevice::DeviceType::Stylus, type,
                                   QInputDevice::Capability::Position |
                                       QInputDevice::Capability::Pressure,
                                   1, 3, {}, {}, qApp);
    };
    static const QPointingDevice* const tip = make(QPointingDevice::PointerType::Pen);
    static const QPointingDevice* const eraser = make(QPointingDevice::PointerType::Eraser);
    return end == Hand::PenEnd::Tip ? tip : eraser;
}

} // namespace

Hand::Hand(Editor& editor, Side side)
    : m_editor(editor), m_views(Toolbox::of(editor.workbench()).views()), m_side(side)
{
}

glm::vec2 Hand::pixelOf(const SurfacePoint& point) const
{
    return canvas().pixelOf(hitOf(m_editor.document().character(), point)).value();
}

glm::vec2 Hand::pixelOf(glm::vec2 uv) const
{
    const TextureSet& set =
        m_editor.document().character().sets[size_t(m_editor.state().activeSet())];
    return pixelOf(set.layout->pointsAt(uv).at(0));
}

void Hand::move(glm::vec2 pixel, Keys keys)
{
    m_pixel = pixel;
    sendMouse(QEvent::MouseMove, Qt::NoButton, keys);
}

void Hand::press(glm::vec2 pixel, Keys keys, Qt::MouseButton button)
{
    m_pixel = pixel;
    m_held = button;
    sendMouse(QEvent::MouseButtonPress, button, keys);
}

void Hand::release(Keys keys)
{
    sendMouse(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton), keys);
    m_editor.waitForJobs();
}

void Hand::drag(const std::vector<glm::vec2>& path, Keys keys, Qt::MouseButton button)
{
    press(path.front(), keys, button);
    for (const glm::vec2 pixel : std::span(path).subspan(1)) {
        move(pixel, keys);
    }
    release(keys);
}

bool Hand::penStroke(const std::vector<PenSample>& samples, PenEnd end)
{
    bool accepted = true;
    const auto sendPen = [&](QEvent::Type type, float pressure) {
        QTabletEvent event(type, penDevice(end), inWindow(), onScreen(), pressure, 0, 0, 0, 0, 0,
                           {}, type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                           type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton);
        event.ignore();
        send(event);
        accepted = accepted && event.isAccepted();
    };
    for (const PenSample& sample : samples) {
        m_pixel = sample.pixel;
        sendPen(&sample == samples.data() ? QEvent::TabletPress : QEvent::TabletMove,
                sample.pressure);
    }
    sendPen(QEvent::TabletRelease, 0);
    m_editor.waitForJobs();
    return accepted;
}

void Hand::turnWheel(glm::vec2 pixel, int steps)
{
    m_pixel = pixel;
    QWheelEvent event(inWindow(), onScreen(), {}, {0, 120 * steps}, m_held, {}, Qt::NoScrollPhase,
                      false);
    send(event);
}

void Hand::key(Qt::Key key, Keys keys)
{
    // With no window manager, nothing hands the keyboard back after a dialog.
    m_editor.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_editor.window(), 60'000));
    view().setFocus();
    QTest::keyClick(m_editor.window().windowHandle(), key, keys);
}

void Hand::send(QEvent& event)
{
    QCoreApplication::sendEvent(m_editor.window().windowHandle(), &event);
}

void Hand::sendMouse(QEvent::Type type, Qt::MouseButton button, Keys keys)
{
    QMouseEvent event(type, inWindow(), onScreen(), button, m_held, keys);
    send(event);
}

QPointF Hand::inWindow() const
{
    return view().mapTo(&m_editor.window(), toPoint(m_pixel));
}

QPointF Hand::onScreen() const
{
    return view().mapToGlobal(toPoint(m_pixel));
}

} // namespace mw::test
