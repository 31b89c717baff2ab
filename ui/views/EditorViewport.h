#pragma once

#include "ui/views/Tints.h"
#include "ui/views/Viewport.h"

namespace mw {

class EditorState;
class Workbench;
struct Spot;

/// The viewport that follows the editor's state: its character, camera, settings and highlights.
class EditorViewport : public Viewport {
public:
    explicit EditorViewport(Workbench& workbench);

    void setMarks(const Marks& marks);
    /// Fits the triangles that are not hidden.
    void frameShown(Travel travel);

private:
    void followDocument();
    void updateSettings();
    void updateOverlays();
    void flyTo(const Spot& spot);
    void drawTwins(QPainter& painter) const;

    EditorState& m_state;
    Marks m_marks;
    TintGatherer m_gatherer;
};

} // namespace mw
