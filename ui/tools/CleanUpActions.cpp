#include "core/paint/CleanUp.h"
#include "core/paint/HiddenParts.h"
#include "core/paint/Ink.h"
#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/tools/PaintActions.h"
#include "ui/tools/Toolbox.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>

namespace mw {
namespace {

Document::Edit onShownParts(Workbench& workbench, const Document::Edit& edit)
{
    return [edit, hidden = workbench.state().hiddenTriangles()](Snapshot& snapshot) {
        editShown(snapshot, hidden, edit);
    };
}

/// Asks for the settings of one edit, and shows its result in the views meanwhile.
class PreviewDialog : public FormDialog {
public:
    /// Makes the edit that the controls now describe, for one set or, given -1, for all.
    using MakeEdit = std::function<Document::Edit(int set)>;

    PreviewDialog(Workbench& workbench, const QString& title, const QString& help)
        : FormDialog(workbench.window(), title, help, 300), m_workbench(workbench)
    {
    }

    MaterialPicker* addMaterial(const QString& label, const MaterialId& material,
                                const QString& noneLabel = {})
    {
        auto* picker = new MaterialPicker(noneLabel);
        picker->setLibrary(m_workbench.state().document()->library());
        picker->setMaterial(material);
        connect(picker, &MaterialPicker::picked, this, &PreviewDialog::preview);
        form().addRow(label, picker);
        return picker;
    }

    SliderField* addTexels(const QString& label)
    {
        auto* slider = new SliderField({}, 1, 64);
        slider->setAccessibleName(label);
        slider->setDecimals(0);
        slider->setLogarithmic();
        slider->setUnit(Text::tr("texels"));
        slider->setValue(CleanUpRule().texels);
        connect(slider, &SliderField::valueChanged, this, &PreviewDialog::preview);
        form().addRow(label, slider);
        return slider;
    }

    void run(MakeEdit makeEdit)
    {
        m_makeEdit = std::move(makeEdit);
        EditorState& state = m_workbench.state();
        m_allSets = new QCheckBox(Text::tr("All texture sets"));
        m_allSets->setChecked(true);
        connect(m_allSets, &QCheckBox::toggled, this, &PreviewDialog::preview);
        form().addRow(QString(), m_allSets);
        form().setRowVisible(m_allSets, state.document()->character().sets.size() > 1);
        m_outcome = addNote(Text::tr("Previewing…"));
        m_outcome->setObjectName("outcome");

        addButtons(Text::tr("Apply"));
        // Over the panels, and so clear of the views.
        adjustSize();
        move(parentWidget()->geometry().topRight() + QPoint(-width() - 4, 110));

        preview();
        const bool accepted = exec() == QDialog::Accepted;
        if (state.document()) {
            state.document()->cancel();
        }
        if (accepted) {
            editInBackground(m_workbench, windowTitle(), edit());
        }
    }

private:
    Document::Edit edit() const
    {
        return onShownParts(
            m_workbench, m_makeEdit(m_allSets->isChecked() ? -1 : m_workbench.state().activeSet()));
    }

    void showOutcome(bool changesAnything)
    {
        m_outcome->setText(changesAnything ? Text::tr("The views show the result.")
                                           : Text::tr("This would change nothing."));
        setRole(m_outcome, changesAnything ? Role::Dim : Role::Warning);
    }

    void preview()
    {
        const Snapshot start = m_workbench.state().document()->committed();
        m_workbench.runInBackground(
            {.label = Text::tr("Previewing"), .key = "tools.preview"},
            [dialog = QPointer(this), &workbench = m_workbench, start,
             edit = edit()](const Progress&) {
                Snapshot result = start;
                edit(result);
                return [dialog, &workbench, start, result] {
                    // A closed dialog lives on while its edit runs, and must show nothing more.
                    if (dialog && dialog->isVisible() &&
                        workbench.state().document()->committed() == start) {
                        workbench.preview([&](Snapshot& snapshot) { snapshot = result; });
                        dialog->showOutcome(result != start);
                    }
                };
            });
    }

    Workbench& m_workbench;
    QLabel* m_outcome = nullptr;
    QCheckBox* m_allSets = nullptr;
    MakeEdit m_makeEdit;
};

Document::Edit cleanUpEdit(const CleanUpRule& rule, int onlySet)
{
    return [rule, onlySet](Snapshot& snapshot) {
        for (int set = 0; set < int(snapshot.character.sets.size()); ++set) {
            if (onlySet < 0 ? snapshot.character.sets[size_t(set)].isActive() : set == onlySet) {
                cleanUp(snapshot, set, rule);
            }
        }
    };
}

void askToCleanUp(Workbench& workbench, CleanUp kind, const QString& title, const QString& help)
{
    PreviewDialog dialog(workbench, title, help);
    const bool movesOne = kind == CleanUp::Grow || kind == CleanUp::Shrink;
    const MaterialPicker* material =
        movesOne ? dialog.addMaterial(Text::tr("Material"), workbench.state().material())
                 : dialog.addMaterial(Text::tr("Material"), {}, Text::tr("Every material"));
    const SliderField* texels = dialog.addTexels(kind == CleanUp::Despeckle ? Text::tr("Speck size")
                                                                            : Text::tr("Distance"));
    dialog.run([=](int set) {
        return cleanUpEdit({kind, int(std::lround(texels->value())), material->material()}, set);
    });
}

void askToReplace(Workbench& workbench, const QString& help)
{
    PreviewDialog dialog(workbench, Text::tr("Replace material"), help);
    const MaterialPicker* from =
        dialog.addMaterial(Text::tr("Replace"), workbench.state().material());
    const MaterialPicker* to =
        dialog.addMaterial(Text::tr("With"), workbench.state().previousMaterial());
    dialog.run([=](int set) {
        return [from = from->material(), to = to->material(), set](Snapshot& snapshot) {
            replaceMaterial(snapshot, from, to, set);
        };
    });
}

} // namespace

void addCleanUpActions(Toolbox& toolbox)
{
    Workbench& workbench = toolbox.workbench();
    const auto add = [&](const QString& id, const QString& text, const QString& submenu,
                         const QString& help, std::function<void()> run) {
        workbench.addAction(
            {.id = "paint." + id,
             .text = text,
             .menu = Menu::Paint,
             .section = 40,
             .submenu = submenu,
             .help = help,
             .needs = Needs::Editable,
             .enabled = [&workbench] { return !workbench.state().material().isNull(); }},
            std::move(run));
    };
    const QString replaceHelp =
        Text::tr("Turn one material into another, on every unlocked layer.");
    add("replace", Text::tr("Replace material…"), {}, replaceHelp,
        [&workbench, replaceHelp] { askToReplace(workbench, replaceHelp); });

    const QString submenu = Text::tr("Clean up");
    const auto addDialog = [&](CleanUp kind, const QString& title, const QString& help) {
        add(cleanUpNames()[int(kind)], title + u'…', submenu, help,
            [&workbench, kind, title, help] { askToCleanUp(workbench, kind, title, help); });
    };
    addDialog(CleanUp::Despeckle, Text::tr("Despeckle"),
              Text::tr("Give stray specks the material around them."));
    addDialog(CleanUp::Grow, Text::tr("Grow"), Text::tr("Move a material's border outwards."));
    addDialog(CleanUp::Shrink, Text::tr("Shrink"), Text::tr("Move a material's border inwards."));
    addDialog(CleanUp::Smooth, Text::tr("Smooth borders"),
              Text::tr("Round off ragged borders, and keep them hard."));
    addDialog(CleanUp::Feather, Text::tr("Feather"),
              Text::tr("Fade materials into each other, for blend and splat masks."));
    const QString spread = Text::tr("Fill unassigned from neighbours");
    add("fillFromNeighbours", spread, submenu,
        Text::tr("Give unassigned surface the nearest material."), [&workbench, spread] {
            editInBackground(workbench, spread,
                             onShownParts(workbench, cleanUpEdit({CleanUp::FillUnassigned}, -1)));
        });
}

} // namespace mw
