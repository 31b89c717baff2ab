#include "ui/views/ViewInput.h"

#include <QApplication>
#include <QTabletEvent>
#include <QWidget>

namespace mw {
namespace {

constexpr float zoomPerWheelStep = 1.25f;
constexpr float dragPixelsToDouble = 150;

/// Qt drops the pointer samples that arrive during a slow frame, which would turn curves into
/// corners. That is welcome anywhere but over a view, and at the press it is too late to stop it.
void keepEverySample(bool keep)
{
    static const bool usual = QCoreApplication::testAttribute(Qt::AA_CompressHighFrequencyEvents);
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, usual && !keep);
}

Pointer pointerOf(const QSinglePointEvent& event)
{
    const bool pen = event.type() == QEvent::TabletPress || event.type() == QEvent::TabletMove ||
                     event.type() == QEvent::TabletRelease;
    return {.pixel = toVector(event.position()),
            .pressure = pen ? glm::clamp(float(event.points().first().pressure()), 0.f, 1.f) : 1,
            .pen = pen,
            .eraserEnd = event.pointerType() == QPointingDevice::PointerType::Eraser,
            .shift = event.modifiers().testFlag(Qt::ShiftModifier),
            .control = event.modifiers().testFlag(Qt::ControlModifier)};
}

} // namespace

float zoomForDrag(glm::vec2 pixels)
{
    return std::exp2((pixels.x - pixels.y) / dragPixelsToDouble);
}

ViewInput::ViewInput(QWidget& view) : QObject(&view), m_view(view)
{
    view.setMouseTracking(true);
    view.setTabletTracking(true);
    view.setFocusPolicy(Qt::StrongFocus);
    view.setContextMenuPolicy(Qt::PreventContextMenu);
    view.installEventFilter(this);
}

void ViewInput::setCursor(Qt::CursorShape cursor)
{
    m_cursor = cursor;
    showCursor();
}

bool ViewInput::eventFilter(QObject*, QEvent* event)
{
    const auto pointEvent = [event]() -> auto& { return *static_cast<QSinglePointEvent*>(event); };
    if (!m_view.isEnabled()) {
        if (event->type() == QEvent::EnabledChange) {
            release(); // Long work has begun, and the real release will not get through.
        }
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TabletPress:
        press(pointEvent());
        break;
    case QEvent::MouseMove:
    case QEvent::TabletMove:
        move(pointEvent());
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::TabletRelease:
        if (pointEvent().button() == m_button && pointerOf(pointEvent()).pen == m_pointer.pen) {
            m_pointer = pointerOf(pointEvent());
            release();
        }
        break;
    case QEvent::Wheel: {
        const QPoint turn = static_cast<QWheelEvent*>(event)->angleDelta();
        // With Alt held, some platforms report the wheel as horizontal.
        const int eighths =
            pointEvent().modifiers() & Qt::AltModifier ? turn.x() + turn.y() : turn.y();
        zoom(std::pow(zoomPerWheelStep, float(eighths) / 120), pointEvent());
        break;
    }
    case QEvent::NativeGesture: {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) {
            zoom(1 + float(gesture.value()), gesture);
        }
        break;
    }
    case QEvent::ShortcutOverride:
        // No command, undo least of all, may run in the middle of a stroke.
        if (!isDragging()) {
            return false;
        }
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::Enter:
        keepEverySample(m_toolsEnabled);
        takeFocus();
        return false;
    case QEvent::WindowBlocked:
    case QEvent::Hide:
    case QEvent::FocusOut:
        m_spaceHeld = false;
        release();
        [[fallthrough]];
    case QEvent::Leave:
        keepEverySample(event->type() == QEvent::FocusOut && m_toolsEnabled && m_view.underMouse());
        m_hovering = false;
        emit left();
        return false;
    default:
        return false;
    }
    // Qt repeats a pen event that is not accepted as a mouse event, at full pressure.
    event->accept();
    return true;
}

std::optional<Navigation> ViewInput::navigationFor(const QSinglePointEvent& event) const
{
    const Qt::KeyboardModifiers keys = event.modifiers();
    if (event.button() == Qt::LeftButton) {
        if (m_spaceHeld) {
            return Navigation::Pan;
        }
        if (keys & Qt::AltModifier || !m_toolsEnabled) {
            return Navigation::Orbit;
        }
        return {};
    }
    if (event.button() != Qt::RightButton) {
        return Navigation::Pan;
    }
    return keys & Qt::AltModifier       ? Navigation::Zoom
           : keys & Qt::ShiftModifier   ? Navigation::TurnLight
           : keys & Qt::ControlModifier ? Navigation::ResizeBrush
                                        : Navigation::Orbit;
}

void ViewInput::press(const QSinglePointEvent& event)
{
    if (isDragging()) {
        if (!m_navigation && event.button() == Qt::RightButton) {
            emit cancelled();
        }
        return;
    }
    m_view.setFocus(Qt::MouseFocusReason);
    m_pointer = pointerOf(event);
    m_button = event.button();
    m_navigation = navigationFor(event);
    m_pressedAt = m_pointer.pixel;
    m_strayed = false;
    if (m_navigation) {
        emit navigationStarted(m_pointer.pixel);
    } else {
        emit pressed(m_pointer);
    }
}

void ViewInput::move(const QSinglePointEvent& event)
{
    const Pointer pointer = pointerOf(event);
    if (isDragging() && pointer.pen != m_pointer.pen) {
        return; // A driver's mouse echo of the pen, or a nudge of the other device.
    }
    if (!(event.buttons() & m_button)) {
        release(); // Another window took the release.
    }
    m_hovering = true;
    if (!m_navigation) {
        m_pointer = pointer;
        emit moved(m_pointer);
        return;
    }
    if (!m_strayed && glm::distance(pointer.pixel, m_pressedAt) > clickSlack) {
        m_strayed = true;
        showCursor();
        if (m_navigation != Navigation::ResizeBrush) {
            emit left();
        }
    }
    if (m_strayed) {
        const glm::vec2 step = pointer.pixel - std::exchange(m_pointer, pointer).pixel;
        emit navigated(*m_navigation, step);
    }
}

void ViewInput::release()
{
    const Qt::MouseButton button = std::exchange(m_button, Qt::NoButton);
    const bool navigated = std::exchange(m_navigation, std::nullopt).has_value();
    showCursor();
    if (button != Qt::NoButton && !navigated) {
        emit released(m_pointer);
    } else if (navigated && !m_strayed) {
        emit clicked(m_pointer.pixel, button);
    }
}

void ViewInput::zoom(float factor, const QSinglePointEvent& event)
{
    if (!isDragging() && factor > 0) {
        emit zoomed(factor, toVector(event.position()));
        m_pointer = pointerOf(event);
        emit moved(m_pointer);
    }
}

bool ViewInput::key(const QKeyEvent& event)
{
    const bool down = event.type() == QEvent::KeyPress;
    switch (event.key()) {
    case Qt::Key_Space:
        if (!event.isAutoRepeat()) {
            m_spaceHeld = down;
            showCursor();
        }
        return true;
    case Qt::Key_Shift:
    case Qt::Key_Control:
        (event.key() == Qt::Key_Shift ? m_pointer.shift : m_pointer.control) = down;
        if (m_hovering && !isDragging()) {
            emit moved(m_pointer);
        }
        return false;
    case Qt::Key_Alt:
        return true; // On Windows the menu bar would take the focus after each orbit.
    default:
        break;
    }
    if (down && event.key() == Qt::Key_Escape) {
        emit cancelled();
    } else if (down && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        emit confirmed();
    } else if (down && event.key() == Qt::Key_Backspace) {
        emit steppedBack();
    }
    return false;
}

void ViewInput::takeFocus()
{
    // So that Space pans at once, but never out of the middle of typing.
    const QWidget* focused = QApplication::focusWidget();
    if (m_toolsEnabled && !(focused && focused->testAttribute(Qt::WA_InputMethodEnabled))) {
        m_view.setFocus(Qt::MouseFocusReason);
    }
}

void ViewInput::showCursor()
{
    const bool navigating = m_navigation && m_strayed && m_navigation != Navigation::ResizeBrush;
    m_view.setCursor(navigating    ? Qt::ClosedHandCursor
                     : m_spaceHeld ? Qt::OpenHandCursor
                                   : m_cursor);
}

} // namespace mw
