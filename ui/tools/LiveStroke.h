#pragma once

#include "core/document/BakedMask.h"
#include "core/paint/Stroke.h"
#include "render/Worker.h"

namespace mw {

class Toolbox;

/// Paints a stroke into the open document's preview. The work is done on another thread, so that a
/// wide brush on a detailed character trails the pointer and does not freeze it.
class LiveStroke {
public:
    /// `stroke` started from the document as it is now.
    LiveStroke(Toolbox& toolbox, Stroke stroke);

    void add(const StrokePoint& point) { m_waiting.push_back(point); }

    // Both throw what the stroke throws.
    /// Shows what is painted within a moment. If more is to come, the toolbox is refreshed then.
    void showProgress();
    /// Waits until all is painted, and shows it.
    void showAll();

private:
    void startBatch();
    void showBatch();

    Toolbox& m_toolbox;
    std::vector<StrokePoint> m_waiting;
    std::shared_future<void> m_batch;

    // The worker's, while there is a batch.
    Stroke m_stroke;
    Snapshot m_snapshot;
    std::vector<BakedMask> m_masks;
    Worker m_worker;
};

} // namespace mw
