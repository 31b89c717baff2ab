#include "ui/tools/Selecting.h"

#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"

namespace mw {

SelectionMode selectionModeFor(const Pointer& pointer, const ToolOptions& options)
{
    if (pointer.shift) {
        return pointer.control ? SelectionMode::Intersect : SelectionMode::Add;
    }
    return pointer.control ? SelectionMode::Subtract : options.selectionMode;
}

bool hasSelection(const Character& character)
{
    return std::ranges::any_of(character.sets,
                               [](const TextureSet& set) { return set.selection.has_value(); });
}

void addSelectActions(Workbench& workbench)
{
    EditorState& state = workbench.state();
    const auto selecting = [&state] { return hasSelection(state.document()->character()); };
    const auto add = [&](ActionInfo info,
                         const std::function<void(Snapshot&, const MaterialId&)>& edit) {
        info.menu = Menu::Select;
        info.needs = Needs::Editable;
        workbench.addAction(info, [&workbench, label = info.text, edit] {
            editPromptly(workbench, label,
                         [edit, material = workbench.state().material()](Snapshot& snapshot) {
                             edit(snapshot, material);
                         });
        });
    };
    add({.id = "select.all",
         .text = Text::tr("Select all"),
         .section = 10,
         .shortcut = "Ctrl+A",
         .help = Text::tr("Select every texture set, to subtract from.")},
        [](Snapshot& snapshot, const MaterialId&) {
            select(snapshot.character, wholeRegion(snapshot.character), SelectionMode::Replace);
        });
    add({.id = "select.none",
         .text = Text::tr("Select none"),
         .section = 10,
         .shortcut = "Ctrl+D; Ctrl+Shift+A",
         .help = Text::tr("Let tools paint anywhere again."),
         .enabled = selecting},
        [](Snapshot& snapshot, const MaterialId&) { clearSelection(snapshot.character); });
    add({.id = "select.invert",
         .text = Text::tr("Invert selection"),
         .section = 10,
         .shortcut = "Ctrl+Shift+I",
         .help = Text::tr("Select all that is not selected."),
         .enabled = selecting},
        [](Snapshot& snapshot, const MaterialId&) { invertSelection(snapshot.character); });
    add({.id = "select.material",
         .text = Text::tr("Select current material"),
         .section = 20,
         .help = Text::tr("Select wherever the current material shows.")},
        [](Snapshot& snapshot, const MaterialId& material) {
            select(snapshot.character, materialRegion(snapshot, material), SelectionMode::Replace);
        });
    add({.id = "select.unassigned",
         .text = Text::tr("Select unassigned"),
         .section = 20,
         .help = Text::tr("Select wherever there is no material yet.")},
        [](Snapshot& snapshot, const MaterialId&) {
            select(snapshot.character, materialRegion(snapshot, {}), SelectionMode::Replace);
        });
}

} // namespace mw
