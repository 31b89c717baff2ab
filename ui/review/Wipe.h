#pragma once

#include "render/Renderer.h"
#include "ui/shell/Workbench.h"

#include <QImage>

class QPainter;
class QTimer;

namespace mw {

class OffscreenRenderer;
class Viewport;

/// Shows an earlier state of the character on the left of the 3D view, up to a line that can be
/// dragged. The earlier state is drawn in the background whenever the camera comes to rest.
class Wipe : public QObject {
    Q_OBJECT

public:
    explicit Wipe(Workbench& workbench);

    void start(const Snapshot& before, const QString& label);
    void stop();

private:
    struct Scene;

    View wantedView() const;
    void photograph();
    void paint(QPainter& painter) const;
    float lineX() const;

    Workbench& m_workbench;
    Viewport& m_viewport;
    QTimer* m_rest;
    std::shared_ptr<Scene> m_scene; ///< Null while off.
    QString m_label;
    QImage m_picture;
    View m_pictured;
    float m_position = 0.5f; ///< 0..1 across the view.
    bool m_dragging = false;
};

} // namespace mw
