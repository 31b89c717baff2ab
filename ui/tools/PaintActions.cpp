#include "ui/tools/PaintActions.h"

#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/Selecting.h"
#include "ui/tools/Toolbox.h"

#include <QAction>

namespace mw {
namespace {

constexpr float sizeStep = 1.25f;

void addSwitches(Toolbox& toolbox)
{
    ToolSettings& settings = toolbox.settings();
    const auto add = [&](bool ToolOptions::* option, const QString& submenu, const QString& id,
                         const QString& text, const QString& icon, const QString& help,
                         const QString& shortcut = {}) {
        QAction* action = toolbox.workbench().addAction(
            {.id = "paint." + id,
             .text = text,
             .menu = Menu::Paint,
             .section = 20,
             .submenu = submenu,
             .icon = icon,
             .shortcut = shortcut,
             .help = help,
             .checkable = true},
            [&settings, option] { settings.set(option, !(settings.options().*option)); });
        const auto show = [&settings, option, action] {
            action->setChecked(settings.options().*option);
        };
        QObject::connect(&settings, &ToolSettings::changed, action, show);
        show();
    };
    const QString mirror = Text::tr("Mirror");
    add(&ToolOptions::mirrorX, mirror, "mirrorX", Text::tr("Mirror on X"), "mirror-x",
        Text::tr("Paint and fill left and right alike."), "M");
    add(&ToolOptions::mirrorY, mirror, "mirrorY", Text::tr("Mirror on Y"), "mirror-y",
        Text::tr("Paint and fill above and below the mesh's origin alike."));
    add(&ToolOptions::mirrorZ, mirror, "mirrorZ", Text::tr("Mirror on Z"), "mirror-z",
        Text::tr("Paint and fill front and back alike."));

    const QString options = Text::tr("Tool options");
    add(&ToolOptions::occlusion, options, "occlusion", Text::tr("Occlusion"), "occlusion",
        Text::tr("In the 3D view, leave alone what lies behind other surface."));
    add(&ToolOptions::backFaces, options, "backFaces", Text::tr("Back faces"), "back-faces",
        Text::tr("In the 3D view, also take faces that look away."));
    add(&ToolOptions::stayInIsland, options, "stayInIsland", Text::tr("Stay in island"),
        "stay-in-island", Text::tr("Keep each stroke inside the UV island where it starts."), "I");
    add(&ToolOptions::pressureToSize, options, "pressureSize", Text::tr("Pressure sets size"),
        "pressure-size", Text::tr("A lighter touch of the pen paints a thinner line."));
    add(&ToolOptions::pressureToOpacity, options, "pressureOpacity",
        Text::tr("Pressure sets opacity"), "pressure-opacity",
        Text::tr("A lighter touch of the pen lays down less weight."));
    add(&ToolOptions::fillErases, options, "fillErases", Text::tr("Fill erases"), "tool-eraser",
        Text::tr("The fill tool takes paint off."));
}

void addKeys(Toolbox& toolbox)
{
    Workbench& workbench = toolbox.workbench();
    const auto add = [&](const QString& submenu, const QString& id, const QString& text,
                         const QString& shortcut, const QString& help, std::function<void()> run) {
        workbench.addAction({.id = "paint." + id,
                             .text = text,
                             .menu = Menu::Paint,
                             .section = 20,
                             .submenu = submenu,
                             .shortcut = shortcut,
                             .help = help},
                            std::move(run));
    };
    const QString options = Text::tr("Tool options");
    add(options, "smaller", Text::tr("Smaller brush"), "[",
        Text::tr("Shrink the brush, the pencil or the eraser."),
        [&toolbox] { toolbox.resize(1 / sizeStep); });
    add(options, "larger", Text::tr("Larger brush"), "]",
        Text::tr("Enlarge the brush, the pencil or the eraser."),
        [&toolbox] { toolbox.resize(sizeStep); });
    add(options, "nextFillRule", Text::tr("Next fill rule"), "Shift+G",
        Text::tr("Change what one click of the fill or the wand takes."), [&toolbox] {
            const int next =
                (int(toolbox.settings().options().fillBy) + 1) % int(fillByNames().size());
            toolbox.settings().set(&ToolOptions::fillBy, FillBy(next));
        });
    add(options, "resetOptions", Text::tr("Reset"), {},
        Text::tr("Put every tool option back to its default."),
        [&toolbox] { toolbox.settings().reset(); });

    EditorState& state = workbench.state();
    const QString choose = Text::tr("Choose material");
    add(choose, "swapMaterials", Text::tr("Previous material"), "X",
        Text::tr("Swap between the last two materials."),
        [&state] { state.setMaterial(MaterialId(state.previousMaterial())); });
    for (int number = 1; number <= 10; ++number) {
        add(choose, QString("material%1").arg(number), Text::tr("Material %1").arg(number),
            QString::number(number % 10),
            Text::tr("Paint with the material at this place in the list."), [&state, number] {
                const std::vector<Material>& materials = state.document()->library().materials;
                if (size_t(number) <= materials.size()) {
                    state.setMaterial(materials[size_t(number - 1)].id);
                }
            });
    }
}

Region shownRegion(const Character& character, const TriangleFlags& hidden)
{
    if (hidden.empty()) {
        return wholeRegion(character);
    }
    std::vector<std::uint32_t> shown;
    for (std::uint32_t triangle = 0; triangle < hidden.size(); ++triangle) {
        if (!hidden[triangle]) {
            shown.push_back(triangle);
        }
    }
    return triangleRegion(character, shown);
}

void addFills(Toolbox& toolbox)
{
    Workbench& workbench = toolbox.workbench();
    const auto add = [&](ActionInfo info, bool erases, std::optional<MaterialId> onlyOver = {}) {
        info.menu = Menu::Paint;
        info.section = 30;
        info.needs = Needs::Editable;
        workbench.addAction(info, [&toolbox, label = info.text, erases, onlyOver] {
            // The options bar may be showing another tool, so its limits do not count here.
            const Ink ink{toolbox.settings().ink(erases).material, 1, onlyOver};
            editPromptly(
                toolbox.workbench(), label,
                [ink, hidden = toolbox.workbench().state().hiddenTriangles()](Snapshot& snapshot) {
                    paintRegion(snapshot, shownRegion(snapshot.character, hidden), ink);
                });
        });
    };
    add({.id = "paint.fillSelection",
         .text = Text::tr("Fill selection"),
         .icon = "tool-fill",
         .shortcut = "Alt+Backspace; Shift+F",
         .help = Text::tr(
             "Paint the selection with the current material; with none, all that is not hidden.")},
        false);
    add({.id = "paint.fillUnassigned",
         .text = Text::tr("Fill unassigned"),
         .help = Text::tr("Paint the current material wherever there is none yet.")},
        false, MaterialId());
    add({.id = "paint.eraseSelection",
         .text = Text::tr("Erase selection"),
         .icon = "tool-eraser",
         .shortcut = "Shift+E",
         .help = Text::tr("Take the active layer's paint off the selection."),
         .enabled =
             [&workbench] { return hasSelection(workbench.state().document()->character()); }},
        true);
}

} // namespace

void addPaintActions(Toolbox& toolbox)
{
    addSwitches(toolbox);
    addKeys(toolbox);
    addFills(toolbox);
}

} // namespace mw
