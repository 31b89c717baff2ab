#include "core/library/LibraryEdits.h"
#include "ui/library/LibraryActions.h"
#include "ui/library/LibraryChange.h"
#include "ui/library/LibraryDialogs.h"
#include "ui/shell/Workbench.h"

#include <QAction>

namespace mw {
namespace {

const Library& libraryOf(Workbench& workbench)
{
    return workbench.state().document()->library();
}

void duplicate(Workbench& workbench, const Material& material)
{
    MaterialId added;
    if (workbench.editLibrary(Text::tr("Duplicate material"), [&](Library& library) {
            Material copy = material;
            copy.name = freeMaterialName(library, material.name);
            added = addMaterial(library, copy);
        })) {
        workbench.state().setMaterial(added);
    }
}

void askToRemove(Workbench& workbench, const Material& material)
{
    confirmLibraryChange(
        workbench, {Text::tr("Remove material"),
                    Text::tr("Remove %1 from the library?").arg(material.name), Text::tr("Remove"),
                    [id = material.id](Library& library) { removeMaterial(library, id); }});
}

void askToMerge(Workbench& workbench, const Material& material)
{
    const MaterialId into = askMergeTarget(workbench.window(), libraryOf(workbench), material);
    if (const Material* successor = libraryOf(workbench).find(into)) {
        confirmLibraryChange(
            workbench,
            {Text::tr("Merge material"),
             Text::tr("Merge %1 into %2?").arg(material.name, successor->name), Text::tr("Merge"),
             [id = material.id, into](Library& library) { mergeMaterial(library, id, into); },
             [&workbench, into] { workbench.state().setMaterial(into); }});
    }
}

void changeSettings(Workbench& workbench)
{
    const Snapshot snapshot = workbench.state().document()->snapshot();
    if (const auto settings = askArraySettings(workbench.window(), *snapshot.library,
                                               snapshot.character.libraryPath)) {
        workbench.editLibrary(Text::tr("Change library settings"), [&](Library& library) {
            setSliceSize(library, settings->sliceSize);
            setReservedSlices(library, settings->reservedSlices);
        });
    }
}

/// Adds an action on the chosen material, enabled where `suits` holds of its slice and the count.
QAction* addMaterialAction(Workbench& workbench, ActionInfo info,
                           const std::function<void(Workbench&, const Material&)>& run,
                           const std::function<bool(int slice, int count)>& suits = {})
{
    info.menu = Menu::Material;
    info.enabled = [&workbench, suits] {
        const int slice = libraryOf(workbench).sliceOf(workbench.state().material());
        return slice >= 0 && (!suits || suits(slice, int(libraryOf(workbench).materials.size())));
    };
    return workbench.addAction(info, [&workbench, run] {
        run(workbench, Material(*libraryOf(workbench).find(workbench.state().material())));
    });
}

void addSwitches(Workbench& workbench)
{
    QAction* solo = addMaterialAction(
        workbench,
        {.id = "material.solo",
         .text = Text::tr("Solo material"),
         .section = 30,
         .icon = "material-solo",
         .shortcut = "Alt+S",
         .help = Text::tr("Dims every other material."),
         .checkable = true},
        [](Workbench& bench, const Material& material) { toggleSolo(bench, material.id); });
    QAction* lock = addMaterialAction(
        workbench,
        {.id = "material.lock",
         .text = Text::tr("Lock material"),
         .section = 30,
         .icon = "lock",
         .shortcut = "Alt+K",
         .help = Text::tr("Keeps every tool off the surface that has this material."),
         .needs = Needs::Editable,
         .checkable = true},
        [](Workbench& bench, const Material& material) { toggleLock(bench, material.id); });
    const EditorState* state = &workbench.state();
    for (const auto signal :
         {&EditorState::settled, &EditorState::materialChanged, &EditorState::soloChanged}) {
        QObject::connect(state, signal, solo, [=] {
            solo->setChecked(!state->solo().isNull() && state->solo() == state->material());
            lock->setChecked(
                state->document() &&
                state->document()->character().lockedMaterials.contains(state->material()));
        });
    }
}

} // namespace

void toggleLock(Workbench& workbench, const MaterialId& material)
{
    const bool isLocked =
        workbench.state().document()->character().lockedMaterials.contains(material);
    workbench.edit(isLocked ? Text::tr("Unlock material") : Text::tr("Lock material"),
                   [&](Snapshot& snapshot) {
                       if (snapshot.character.lockedMaterials.erase(material) == 0) {
                           snapshot.character.lockedMaterials.insert(material);
                       }
                   });
}

void toggleSolo(Workbench& workbench, const MaterialId& material)
{
    workbench.state().setSolo(workbench.state().solo() == material ? MaterialId() : material);
}

void askToMove(Workbench& workbench, const MaterialId& material, int slice)
{
    confirmLibraryChange(
        workbench, {Text::tr("Move material"),
                    Text::tr("Move %1 to slice %2?")
                        .arg(libraryOf(workbench).find(material)->name, QString::number(slice)),
                    Text::tr("Move"), [material, slice](Library& library) {
                        moveMaterial(library, material, slice);
                    }});
}

void installMaterialActions(Workbench& workbench)
{
    const auto moveBy = [](int step) {
        return [step](Workbench& bench, const Material& material) {
            askToMove(bench, material.id, libraryOf(bench).sliceOf(material.id) + step);
        };
    };
    addMaterialAction(workbench,
                      {.id = "material.duplicate",
                       .text = Text::tr("Duplicate material"),
                       .section = 20,
                       .icon = "duplicate",
                       .help = Text::tr("Adds a material with the same maps and options."),
                       .needs = Needs::Editable},
                      duplicate);
    addSwitches(workbench);
    addMaterialAction(workbench,
                      {.id = "material.moveUp",
                       .text = Text::tr("Move material up"),
                       .section = 60,
                       .icon = "up",
                       .help = Text::tr("Gives it the slice before. Greys change; paint does not."),
                       .needs = Needs::Editable},
                      moveBy(-1), [](int slice, int) { return slice > 0; });
    addMaterialAction(workbench,
                      {.id = "material.moveDown",
                       .text = Text::tr("Move material down"),
                       .section = 60,
                       .icon = "down",
                       .help = Text::tr("Gives it the slice after. Greys change; paint does not."),
                       .needs = Needs::Editable},
                      moveBy(1), [](int slice, int count) { return slice + 1 < count; });
    addMaterialAction(workbench,
                      {.id = "material.merge",
                       .text = Text::tr("Merge material into…"),
                       .section = 70,
                       .icon = "merge",
                       .help = Text::tr("Replaces it with another material on the whole cast."),
                       .needs = Needs::Editable},
                      askToMerge, [](int, int count) { return count > 1; });
    addMaterialAction(workbench,
                      {.id = "material.remove",
                       .text = Text::tr("Remove material"),
                       .section = 70,
                       .icon = "trash",
                       .help = Text::tr("Takes it out of the library."),
                       .needs = Needs::Editable},
                      askToRemove);
    workbench.addAction({.id = "material.library",
                         .text = Text::tr("Library settings…"),
                         .menu = Menu::Material,
                         .section = 80,
                         .icon = "settings",
                         .help = Text::tr("Sets the size of the slices, and how many to reserve."),
                         .needs = Needs::Editable},
                        [&workbench] { changeSettings(workbench); });
}

} // namespace mw
