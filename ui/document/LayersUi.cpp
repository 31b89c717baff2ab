#include "core/document/LayerEdits.h"
#include "ui/document/DocumentUi.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SliderField.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace mw {
namespace {

enum Column { Eye, Name, Opacity, Lock };

Layer& activeLayer(TextureSet& set)
{
    return set.layers[size_t(set.activeLayer)];
}

/// The layers of the active texture set, top first.
class LayersPanel : public QWidget {
public:
    explicit LayersPanel(Workbench& workbench) : m_workbench(workbench)
    {
        m_list->setObjectName("layerList");
        m_list->setAccessibleName(Text::tr("Layers"));
        m_list->allowReordering();
        m_opacity->setObjectName("layerOpacity");
        m_opacity->setPercent();
        addCommands();
        connectControls();

        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(m_opacity, 1);
        row->addSpacing(6);
        for (const char* id : {"layer.add", "layer.duplicate", "layer.mergeDown", "layer.remove"}) {
            row->addWidget(iconButton(workbench.action(id)));
        }
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 6, 5);
        column->setSpacing(5);
        column->addWidget(m_list);
        column->addLayout(row);

        connect(&workbench.state(), &EditorState::settled, this, &LayersPanel::refresh);
        connect(&workbench.state(), &EditorState::activeSetChanged, this, &LayersPanel::refresh);
    }

private:
    using Edit = std::function<void(TextureSet&)>;

    const TextureSet& set() const
    {
        const EditorState& state = m_workbench.state();
        return state.document()->character().sets[size_t(state.activeSet())];
    }

    /// A row's layer, and a layer's row.
    int flipped(int index) const { return int(set().layers.size()) - 1 - index; }

    Document::Edit onActiveSet(const Edit& edit) const
    {
        return [edit, set = size_t(m_workbench.state().activeSet())](Snapshot& snapshot) {
            edit(snapshot.character.sets[set]);
        };
    }

    void edit(const QString& label, const Edit& edit, const QString& mergeKey = {})
    {
        m_workbench.edit(label, onActiveSet(edit), mergeKey);
        refresh();
    }

    void addCommand(ActionInfo info, const std::function<void()>& run)
    {
        info.menu = Menu::Layer;
        info.needs = Needs::Editable;
        m_list->addAction(m_workbench.addAction(info, run));
    }

    void addEdit(const ActionInfo& info, const Edit& change)
    {
        addCommand(info, [this, label = info.text, change] { edit(label, change); });
    }

    void addCommands()
    {
        const auto hasLower = [this] { return set().activeLayer > 0; };
        addEdit({.id = "layer.add",
                 .text = Text::tr("Add layer"),
                 .section = 10,
                 .icon = "add",
                 .shortcut = "Ctrl+Shift+N",
                 .help = Text::tr("Add an empty layer above this one.")},
                [](TextureSet& set) { addLayer(set); });
        addEdit({.id = "layer.duplicate",
                 .text = Text::tr("Duplicate layer"),
                 .section = 10,
                 .icon = "duplicate",
                 .shortcut = "Ctrl+J",
                 .help = Text::tr("Add a copy of this layer.")},
                [](TextureSet& set) { duplicateLayer(set, set.activeLayer); });
        addEdit({.id = "layer.mergeDown",
                 .text = Text::tr("Merge layer down"),
                 .section = 10,
                 .icon = "merge",
                 .help = Text::tr("Make one layer of this and the one below."),
                 .enabled = hasLower},
                [](TextureSet& set) { mergeLayerDown(set, set.activeLayer); });
        addEdit({.id = "layer.remove",
                 .text = Text::tr("Remove layer"),
                 .section = 10,
                 .icon = "trash",
                 .help = Text::tr("Remove this layer and its paint.")},
                [](TextureSet& set) { removeLayer(set, set.activeLayer); });
        addCommand({.id = "layer.rename",
                    .text = Text::tr("Rename layer"),
                    .section = 20,
                    .help = Text::tr("Type a new name for this layer.")},
                   [this] {
                       m_workbench.showPanel("layers");
                       m_list->renameCurrent();
                   });
        addEdit({.id = "layer.visible",
                 .text = Text::tr("Show or hide layer"),
                 .section = 20,
                 .icon = "eye",
                 .help = Text::tr("A hidden layer is not exported.")},
                [](TextureSet& set) { activeLayer(set).visible ^= true; });
        addEdit({.id = "layer.lock",
                 .text = Text::tr("Lock or unlock layer"),
                 .section = 20,
                 .icon = "lock",
                 .help = Text::tr("A locked layer cannot be painted.")},
                [](TextureSet& set) { activeLayer(set).locked ^= true; });
        addEdit({.id = "layer.raise",
                 .text = Text::tr("Move layer up"),
                 .section = 30,
                 .icon = "up",
                 .shortcut = "Ctrl+]",
                 .help = Text::tr("Swap this layer with the one above."),
                 .enabled = [this] { return flipped(set().activeLayer) > 0; }},
                [](TextureSet& set) { moveLayer(set, set.activeLayer, set.activeLayer + 1); });
        addEdit({.id = "layer.lower",
                 .text = Text::tr("Move layer down"),
                 .section = 30,
                 .icon = "down",
                 .shortcut = "Ctrl+[",
                 .help = Text::tr("Swap this layer with the one below."),
                 .enabled = hasLower},
                [](TextureSet& set) { moveLayer(set, set.activeLayer, set.activeLayer - 1); });
    }

    void connectControls()
    {
        connect(m_list, &RowList::chosen, this, [this](int row) {
            edit(
                Text::tr("Choose layer"), [&](TextureSet& set) { set.activeLayer = flipped(row); },
                "layer.choose");
        });
        connect(m_list, &RowList::cellClicked, this, [this](int row, int column) {
            if (column == Eye || column == Lock) {
                edit(m_workbench.action(column == Eye ? "layer.visible" : "layer.lock")->text(),
                     [&](TextureSet& set) {
                         Layer& layer = set.layers[size_t(flipped(row))];
                         (column == Eye ? layer.visible : layer.locked) ^= true;
                     });
            }
        });
        connect(m_list, &RowList::renamed, this, [this](int row, const QString& name) {
            edit(Text::tr("Rename layer"), [&](TextureSet& set) {
                if (!name.isEmpty()) {
                    set.layers[size_t(flipped(row))].name = name;
                }
            });
        });
        connect(m_list, &RowList::moved, this, [this](int from, int to) {
            edit(Text::tr("Move layer"),
                 [&](TextureSet& set) { moveLayer(set, flipped(from), flipped(to)); });
        });
        const auto withOpacity = [](double opacity) {
            return [opacity](TextureSet& set) { activeLayer(set).opacity = float(opacity); };
        };
        connect(m_opacity, &SliderField::valueChanged, this, [this, withOpacity](double opacity) {
            m_workbench.preview(onActiveSet(withOpacity(opacity)));
        });
        connect(m_opacity, &SliderField::committed, this, [this, withOpacity](double opacity) {
            edit(Text::tr("Change layer opacity"), withOpacity(opacity));
        });
    }

    void refresh()
    {
        if (m_workbench.state().document() == nullptr) {
            m_list->showRows(0, -1, {});
            return;
        }
        m_list->showRows(
            int(set().layers.size()), flipped(set().activeLayer),
            [this](int row, QTreeWidgetItem& item) {
                const Layer& layer = set().layers[size_t(flipped(row))];
                item.setIcon(Eye, layer.visible ? themedIcon("eye")
                                                : themedIcon("eye-off", theme::dimText));
                item.setToolTip(Eye, layer.visible ? Text::tr("Shown")
                                                   : Text::tr("Hidden, and not exported"));
                item.setText(Name, layer.name);
                item.setForeground(Name, layer.visible ? theme::text : theme::dimText);
                item.setText(Opacity, layer.opacity < 1
                                          ? QString("%1%").arg(qRound(layer.opacity * 100))
                                          : QString());
                item.setForeground(Opacity, theme::dimText);
                item.setIcon(Lock, layer.locked ? themedIcon("lock", theme::warning)
                                                : themedIcon("unlock", theme::dimText.darker(130)));
                item.setToolTip(Lock, layer.locked ? Text::tr("Locked") : Text::tr("Not locked"));
            });
        m_opacity->setValue(set().layers[size_t(set().activeLayer)].opacity);
    }

    Workbench& m_workbench;
    RowList* m_list = new RowList({28, 0, 42, 26});
    SliderField* m_opacity = new SliderField(Text::tr("Opacity"), 0, 1);
};

} // namespace

void installLayersUi(Workbench& workbench)
{
    workbench.addPanel({.id = "layers",
                        .title = Text::tr("Layers"),
                        .dock = Dock::Structure,
                        .order = 20,
                        .scrolls = false,
                        .needs = Needs::Editable},
                       new LayersPanel(workbench));
}

} // namespace mw
