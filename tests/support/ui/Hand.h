#pragma once

#include "tests/support/ui/Editor.h"
#include "ui/tools/Toolbox.h"

namespace mw::test {

/// Works one view with a mouse, a pen and keys. Its events enter at the top of the window, as the
/// platform's do. Positions are pixels of the view.
class Hand {
public:
    using Side = PaintViews::Side;
    using Keys = Qt::KeyboardModifiers;
    struct PenSample {
        glm::vec2 pixel{0};
        float pressure = 1;
    };
    enum class PenEnd { Tip, Eraser };

    Hand(Editor& editor, Side side);

    QWidget& view() const { return m_views.widget(m_side); }
    Canvas canvas() const { return m_views.canvas(m_side); }
    glm::vec2 pixelOf(const SurfacePoint& point) const;
    /// Of the first surface point at this UV in the active set.
    glm::vec2 pixelOf(glm::vec2 uv) const;

    void move(glm::vec2 pixel, Keys keys = {});
    void press(glm::vec2 pixel, Keys keys = {}, Qt::MouseButton button = Qt::LeftButton);
    /// Where the pointer is. Waits for the background work that follows, as do the next three.
    void release(Keys keys = {});
    void drag(const std::vector<glm::vec2>& path, Keys keys = {},
              Qt::MouseButton button = Qt::LeftButton);
    void click(glm::vec2 pixel, Keys keys = {}) { drag({pixel}, keys); }
    /// False if Qt would go on to repeat some of it as mouse events, at full pressure.
    bool penStroke(const std::vector<PenSample>& samples, PenEnd end = PenEnd::Tip);
    void turnWheel(glm::vec2 pixel, int steps);
    void key(Qt::Key key, Keys keys = {});

private:
    void send(QEvent& event);
    void sendMouse(QEvent::Type type, Qt::MouseButton button, Keys keys);
    QPointF inWindow() const;
    QPointF onScreen() const;

    Editor& m_editor;
    PaintViews& m_views;
    Side m_side;
    glm::vec2 m_pixel{0};
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace mw::test
