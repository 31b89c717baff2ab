#include "ui/library/LibraryUi.h"

#include "ui/library/LibraryActions.h"
#include "ui/library/MaterialBalls.h"
#include "ui/library/MaterialInspector.h"
#include "ui/library/MaterialsPanel.h"
#include "ui/shell/Workbench.h"

namespace mw {

void installLibraryUi(Workbench& workbench)
{
    installAddingActions(workbench);
    installMaterialActions(workbench);
    const auto* balls = new MaterialBalls(workbench);
    workbench.addPanel({.id = "materials",
                        .title = Text::tr("Materials"),
                        .dock = Dock::Materials,
                        .order = 10,
                        .scrolls = false},
                       new MaterialsPanel(workbench, *balls));
    workbench.addPanel(
        {.id = "material", .title = Text::tr("Material"), .order = 10, .needs = Needs::Editable},
        new MaterialInspector(workbench, *balls));
}

} // namespace mw
