#pragma once

#include "ui/views/Pointer.h"

#include <QObject>

#include <optional>

class QKeyEvent;
class QSinglePointEvent;
class QWidget;

namespace mw {

enum class Navigation { Orbit, Pan, Zoom, TurnLight, ResizeBrush };

/// Turns a view's mouse, pen and key events into navigation and plain pointer samples.
class ViewInput : public QObject {
    Q_OBJECT

public:
    explicit ViewInput(QWidget& view);

    /// While off, a plain left drag orbits and pressed() is never signalled.
    void setToolsEnabled(bool enabled) { m_toolsEnabled = enabled; }
    /// Shown except during navigation.
    void setCursor(Qt::CursorShape cursor);

signals:
    void pressed(const mw::Pointer& pointer);
    /// Pressed or not; also when Shift or Ctrl changes under a resting pointer.
    void moved(const mw::Pointer& pointer);
    void released(const mw::Pointer& pointer);
    /// The pointer went out of the view, or began to navigate.
    void left();
    /// Escape, or the right button during a drag.
    void cancelled();
    /// Enter.
    void confirmed();
    /// Backspace.
    void steppedBack();

    void navigationStarted(glm::vec2 pixel);
    void navigated(mw::Navigation kind, glm::vec2 pixels);
    /// By the wheel or a pinch.
    void zoomed(float factor, glm::vec2 pixel);
    /// A button that would have navigated went down and up in one place.
    void clicked(glm::vec2 pixel, Qt::MouseButton button);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Navigation> navigationFor(const QSinglePointEvent& event) const;
    void press(const QSinglePointEvent& event);
    void move(const QSinglePointEvent& event);
    void release();
    void zoom(float factor, const QSinglePointEvent& event);
    bool key(const QKeyEvent& event);
    void takeFocus();
    void showCursor();
    bool isDragging() const { return m_button != Qt::NoButton; }

    QWidget& m_view;
    bool m_toolsEnabled = false;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
    bool m_spaceHeld = false;
    bool m_hovering = false;
    Pointer m_pointer;

    Qt::MouseButton m_button = Qt::NoButton; ///< The one that began the drag in progress.
    std::optional<Navigation> m_navigation;  ///< Unset if the drag is a tool's.
    glm::vec2 m_pressedAt{0};
    bool m_strayed = false;
};

/// How much a drag for Navigation::Zoom magnifies.
float zoomForDrag(glm::vec2 pixels);

} // namespace mw
