#include "ui/look/LookUi.h"

#include "ui/look/CostPanel.h"
#include "ui/look/FrameWatcher.h"
#include "ui/look/LookPanel.h"
#include "ui/look/SplatChannelList.h"
#include "ui/look/ViewControls.h"
#include "ui/shell/Workbench.h"

namespace mw {

void installLookUi(Workbench& workbench)
{
    workbench.addPanel({.id = "look", .title = Text::tr("Look"), .order = 20},
                       new LookPanel(workbench));
    installCostPanel(workbench);
    installViewControls(workbench);
    watchSplatOverflow(workbench);
    new FrameWatcher(workbench);
}

void reportFrame(Workbench& workbench, const RenderStats& stats)
{
    workbench.window()
        ->findChild<FrameWatcher*>(QString(), Qt::FindDirectChildrenOnly)
        ->report(stats);
}

} // namespace mw
