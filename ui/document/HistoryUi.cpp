#include "ui/document/DocumentUi.h"
#include "ui/shell/Workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QUndoGroup>
#include <QUndoStack>
#include <QUndoView>

namespace mw {

void installHistoryUi(Workbench& workbench)
{
    EditorState& state = workbench.state();
    auto* panel = new QWidget;
    auto* history = new QUndoGroup(panel);
    auto* view = new QUndoView(history);
    view->setAccessibleName(Text::tr("History"));
    view->setEmptyLabel(Text::tr("As opened"));
    view->setMinimumHeight(46);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(6, 2, 6, 6);
    layout->addWidget(view);
    workbench.addPanel({.id = "history",
                        .title = Text::tr("History"),
                        .dock = Dock::Structure,
                        .order = 30,
                        .scrolls = false,
                        .needs = Needs::Editable},
                       panel);

    // The history waits while a stroke is being drawn.
    const auto between = [&state, history](void (QUndoGroup::*step)()) {
        return [&state, history, step] {
            if (state.document()->snapshot() == state.document()->committed()) {
                (history->*step)();
            }
        };
    };
    QAction* undo = workbench.addAction({.id = "edit.undo",
                                         .text = Text::tr("Undo"),
                                         .menu = Menu::Edit,
                                         .section = 10,
                                         .icon = "undo",
                                         .shortcut = "Ctrl+Z",
                                         .help = Text::tr("Take back the last edit."),
                                         .needs = Needs::Editable,
                                         .enabled = [history] { return history->canUndo(); }},
                                        between(&QUndoGroup::undo));
    QAction* redo = workbench.addAction({.id = "edit.redo",
                                         .text = Text::tr("Redo"),
                                         .menu = Menu::Edit,
                                         .section = 10,
                                         .icon = "redo",
                                         .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
                                         .help = Text::tr("Make the edit that was undone again."),
                                         .needs = Needs::Editable,
                                         .enabled = [history] { return history->canRedo(); }},
                                        between(&QUndoGroup::redo));

    // A stack moves its index only after the document has settled, so it is followed directly.
    QObject::connect(history, &QUndoGroup::indexChanged, panel, [&state, history, undo, redo] {
        const auto named = [](QString step) {
            return step.isEmpty() ? step : ": " + step.replace('&', "&&");
        };
        undo->setText(Text::tr("Undo") + named(history->undoText()));
        redo->setText(Text::tr("Redo") + named(history->redoText()));
        undo->setEnabled(state.canEdit() && history->canUndo());
        redo->setEnabled(state.canEdit() && history->canRedo());
    });
    QObject::connect(&state, &EditorState::opened, panel, [&state, history] {
        QUndoStack* stack = state.document() != nullptr ? &state.document()->history() : nullptr;
        if (stack != nullptr) {
            history->addStack(stack);
        }
        history->setActiveStack(stack);
    });
}

} // namespace mw
