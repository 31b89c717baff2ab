#pragma once

#include "ui/views/Marks.h"

#include <QWidget>

namespace mw {

class EditorViewport;
class UvView;
class ViewInput;
class Viewport;
class Workbench;

/// The 3D and UV views of the open character side by side, with the commands that move them.
class PaintViews : public QWidget {
    Q_OBJECT

public:
    /// Paints over a view, anti-aliased and in pixels.
    using Decoration = std::function<void(QPainter&, const Canvas&)>;
    enum class Side { Surface, Uv };

    explicit PaintViews(Workbench& workbench);

    Viewport& viewport();
    UvView& uvView() { return *m_uvView; }
    QWidget& widget(Side side);
    ViewInput& input(Side side);
    Canvas canvas(Side side) const;

    /// False while the mesh's look-ups are being made, when a query would have to wait for them.
    bool isReady() const { return m_ready; }

    void setMarks(const Marks& marks);
    /// For both views.
    void addDecoration(const Decoration& decoration);
    void updateDecorations();

signals:
    void becameReady();

private:
    void addLayoutActions();
    void addCameraActions();
    void prepare();

    Workbench& m_workbench;
    EditorViewport* m_surfaceView;
    UvView* m_uvView;
    QWidget* m_surfacePane;
    QWidget* m_uvPane;
    Layouts m_prepared;
    bool m_ready = false;
};

} // namespace mw
