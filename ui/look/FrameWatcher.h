#pragma once

#include "render/Renderer.h"

#include <QElapsedTimer>
#include <QTimer>

class QAction;
class QLabel;

namespace mw {

class Workbench;

/// Acts on each frame of the 3D view: shows its triangle count and its troubles, and runs the
/// effect's clock, which so goes no faster than frames are drawn.
class FrameWatcher : public QObject {
    Q_OBJECT

public:
    explicit FrameWatcher(Workbench& workbench);

    void report(const RenderStats& stats);

private:
    bool effectMoves() const;
    void advanceTime();
    void reportWrongTexels(const WrongTexels& count);
    void reportProblems(const std::vector<Error>& problems);

    Workbench& m_workbench;
    QLabel* m_triangles;
    QAction* m_play;
    QAction* m_playButton;
    QTimer m_nextFrame;
    QElapsedTimer m_clock;
    bool m_isFirstFrame = true;
    QString m_faultText;
    QString m_problemText;
};

} // namespace mw
