#pragma once

#include "render/Renderer.h"
#include "ui/views/ViewInput.h"

#include <QWidget>

class QPainter;
class QTimer;
class QVariantAnimation;

namespace mw {

/// A 3D view of one character, with navigation. It draws only when something changed, and says so
/// in words where there is no OpenGL 4.5. Its clicks are input()'s.
class Viewport : public QWidget {
    Q_OBJECT

public:
    using Decoration = std::function<void(QPainter&, const Camera&)>;
    enum class Travel { Jump, Fly };

    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    static bool hasOpenGl();

    /// `masks` are the snapshot's, as from bakeMasks(). Leaves the camera alone.
    void setScene(const Snapshot& snapshot, std::vector<BakedMask> masks);
    void clearScene();

    const ViewSettings& settings() const { return m_view.settings; }
    void setSettings(const ViewSettings& settings);
    void setOverlays(Overlays overlays);

    const Camera& camera() const { return m_view.camera; }
    /// The camera's viewport is ignored: it is always this widget's size.
    void setCamera(Camera camera, Travel travel = Travel::Jump);
    /// Fits the box, and again at each resize until the camera is moved.
    void frame(const Box& bounds, Travel travel = Travel::Jump);

    std::optional<SurfacePoint> pick(glm::vec2 pixel) const;
    ViewInput& input() { return *m_input; }

    /// Paints over the picture, anti-aliased and in pixels, whenever the camera moves.
    void addDecoration(Decoration decoration);
    /// Paints them again, without drawing the character again.
    void updateDecorations();

    /// The character as it is drawn now, without decorations. Null with no OpenGL.
    QImage picture();

signals:
    void cameraChanged();
    /// The user turned the light; see settings().
    void lightTurned();
    /// After each frame.
    void drawn(const mw::RenderStats& stats);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Screen;
    class Glass;

    void navigate(Navigation kind, glm::vec2 pixels);
    glm::vec3 pivotAt(glm::vec2 pixel) const;
    void moveCamera(const Camera& camera);
    void interact();
    void redraw();
    void draw(Renderer& renderer, unsigned framebuffer);
    void paintGlass(QPainter& painter);

    std::optional<Snapshot> m_snapshot;
    std::vector<BakedMask> m_masks;
    View m_view;
    std::vector<Decoration> m_decorations;
    QString m_failure; ///< Why there is no picture.
    bool m_reduced = false;

    std::optional<Box> m_framed;
    glm::vec3 m_pivot{0};
    Camera m_flightStart;
    Camera m_flightEnd;

    Screen* m_screen = nullptr; ///< Null with no OpenGL, where it would blank the whole window.
    Glass* m_glass;
    ViewInput* m_input;
    QVariantAnimation* m_flight;
    QTimer* m_interaction; ///< Runs until the user has paused.
};

} // namespace mw
