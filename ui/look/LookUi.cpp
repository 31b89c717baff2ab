#include "ui/look/LookUi.h"

#include "ui/look/CostPanel.h"
#include "ui/look/FrameWatcher.h"
#include "ui/look/LookPanel.h"
#include "ui/look/SplatChannelList.h"
#include "ui/look/ViewControls.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/Toolbox.h"
#include "ui/views/PaintViews.h"
#include "ui/views/Viewport.h"

namespace mw {

void installLookUi(Workbench& workbench)
{
    workbench.addPanel({.id = "look", .title = Text::tr("Look"), .order = 20},
                       new LookPanel(workbench));
    installCostPanel(workbench);
    installViewControls(workbench);
    watchSplatOverflow(workbench);
    QObject::connect(&Toolbox::of(workbench).views().viewport(), &Viewport::drawn,
                     new FrameWatcher(workbench), &FrameWatcher::report);
}

} // namespace mw
