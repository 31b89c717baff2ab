#include "ui/tools/ToolsUi.h"

#include "ui/shell/Workbench.h"
#include "ui/tools/PaintActions.h"
#include "ui/tools/Selecting.h"
#include "ui/tools/Toolbox.h"
#include "ui/tools/Tools.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace mw {
namespace {

/// A button for each limit that may be out of sight: it shows while the limit holds, and lifts it.
QWidget* makeReminders(Workbench& workbench)
{
    auto* reminders = new QWidget;
    auto* layout = new QHBoxLayout(reminders);
    layout->setContentsMargins({});
    const auto add = [&](const QString& text, const QString& actionId) {
        QAction* action = workbench.action(actionId);
        auto* button = new QToolButton;
        button->setText(text);
        button->setIcon(themedIcon("close", theme::warning));
        button->setIconSize({15, 15});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setToolTip(action->toolTip());
        layout->addWidget(button);
        button->setVisible(action->isEnabled());
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
    };
    add(Text::tr("Selection"), "select.none");
    add(Text::tr("Hidden parts"), "view.showAll");
    add(Text::tr("Solo"), "view.endSolo");
    return reminders;
}

} // namespace

void installToolsUi(Workbench& workbench)
{
    auto* views = new PaintViews(workbench);
    workbench.addPage("paint", views);
    Toolbox& toolbox = *new Toolbox(workbench, *views);

    addSelectActions(workbench);
    addPaintActions(toolbox);
    addCleanUpActions(toolbox);
    addHidingActions(toolbox);
    workbench.addStatusItem(makeReminders(workbench), 5);

    toolbox.add(makeBrushTool(toolbox, BrushKind::Brush));
    toolbox.add(makeBrushTool(toolbox, BrushKind::Pencil));
    toolbox.add(makeBrushTool(toolbox, BrushKind::Eraser));
    toolbox.add(makeFillTool(toolbox));
    toolbox.add(makePickTool(toolbox));
    toolbox.add(makeOutlineTool(toolbox, OutlineKind::Rectangle));
    toolbox.add(makeOutlineTool(toolbox, OutlineKind::Lasso));
    toolbox.add(makeOutlineTool(toolbox, OutlineKind::Polygon));
    toolbox.add(makeWandTool(toolbox));
    toolbox.choose("brush");
}

} // namespace mw
