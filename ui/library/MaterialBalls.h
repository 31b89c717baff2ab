#pragma once

#include "core/library/Library.h"

#include <QImage>
#include <QObject>

#include <memory>

class QPainter;

namespace mw {

class OffscreenRenderer;
class Workbench;

/// A rendered ball for each material of the open library, redone in the background as they change.
class MaterialBalls : public QObject {
    Q_OBJECT

public:
    explicit MaterialBalls(Workbench& workbench);

    /// Paints a disc of the swatch until there is a ball, and where there is no OpenGL.
    void paint(QPainter& painter, const QRectF& square, const Material& material) const;

signals:
    void changed();

private:
    struct Ball {
        std::optional<Material> of; ///< Unset once it is out of date.
        QImage image;
    };

    void renderNext();
    void outdateAll();

    Workbench& m_workbench;
    std::shared_ptr<OffscreenRenderer> m_renderer;
    std::map<MaterialId, Ball> m_balls;
    bool m_isRendering = false;
    bool m_canRender = true;
};

} // namespace mw
