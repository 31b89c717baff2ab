#include "ui/tools/LiveStroke.h"

#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/Toolbox.h"

namespace mw {

LiveStroke::LiveStroke(Toolbox& toolbox, Stroke stroke)
    : m_toolbox(toolbox),
      m_stroke(std::move(stroke)),
      m_snapshot(toolbox.workbench().state().document()->snapshot()),
      m_masks(toolbox.workbench().state().document()->masks())
{
}

void LiveStroke::showProgress()
{
    const auto isDoneWithin = [this](std::chrono::milliseconds time) {
        return m_batch.valid() && m_batch.wait_for(time) == std::future_status::ready;
    };
    if (isDoneWithin({})) {
        showBatch();
    }
    if (m_batch.valid() || m_waiting.empty()) {
        return;
    }
    startBatch();
    if (isDoneWithin(unnoticedWait)) {
        showBatch();
        return;
    }
    m_toolbox.workbench().runInBackground(
        {}, [batch = m_batch, &toolbox = m_toolbox](const Progress&) -> Finish {
            batch.wait();
            return [&toolbox] { toolbox.refresh(); };
        });
}

void LiveStroke::showAll()
{
    if (m_batch.valid()) {
        showBatch();
    }
    if (!m_waiting.empty()) {
        startBatch();
        showBatch();
    }
}

void LiveStroke::startBatch()
{
    m_batch = m_worker.post([this, points = std::exchange(m_waiting, {})] {
        for (const StrokePoint& point : points) {
            m_stroke.add(point);
        }
        m_stroke.applyTo(m_snapshot);
        m_masks = bakeMasks(m_snapshot, std::move(m_masks));
    });
}

void LiveStroke::showBatch()
{
    std::exchange(m_batch, {}).get();
    Document& document = *m_toolbox.workbench().state().document();
    document.adoptMasks(m_masks);
    document.preview([this](Snapshot& snapshot) { snapshot = m_snapshot; });
}

} // namespace mw
