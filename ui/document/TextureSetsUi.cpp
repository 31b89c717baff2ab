#include "core/base/Limits.h"
#include "core/document/SetEdits.h"
#include "core/mask/UvLayout.h"
#include "ui/document/DocumentUi.h"
#include "ui/shell/LongEdit.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace mw {
namespace {

enum Column { Painted, Name, Triangles, Size };

void renameSet(Character& character, int set, const QString& name)
{
    for (const TextureSet& other : character.sets) {
        if (&other != &character.sets[size_t(set)] &&
            other.name.compare(name, Qt::CaseInsensitive) == 0) {
            throw Error({}, Text::tr("Another texture set is named \"%1\".").arg(other.name),
                        Text::tr("Choose another name."));
        }
    }
    if (!name.isEmpty()) {
        character.sets[size_t(set)].name = name;
    }
}

QString describe(const Character& character, const TextureSet& set)
{
    QStringList names;
    for (const int material : set.meshMaterials) {
        names.push_back(character.mesh().materials[size_t(material)].name);
    }
    return names.isEmpty()
               ? Text::tr(
                     "The mesh no longer has this set. Its paint is kept until you discard it.")
               : Text::tr("Mesh materials: %1").arg(names.join(", "));
}

class TextureSetsPanel : public QWidget {
public:
    explicit TextureSetsPanel(Workbench& workbench)
        : m_workbench(workbench), m_state(workbench.state())
    {
        m_list->setObjectName("setList");
        m_list->setAccessibleName(Text::tr("Texture sets"));
        m_size->setObjectName("setSize");
        m_size->setAccessibleName(Text::tr("Mask size"));
        m_size->setToolTip(Text::tr("Mask size, in texels a side. The paint is resampled."));
        for (int size = tileSide; size <= limits::imageSide; size *= 2) {
            m_size->addItem(QString::number(size), size);
        }
        m_fallback->setObjectName("setFallback");
        m_fallback->setAccessibleName(Text::tr("Fallback material"));
        m_fallback->setToolTip(Text::tr("What unassigned surface is exported as."));
        m_fallback->setMinimumContentsLength(4);
        addCommands();
        connectControls();

        QToolButton* more = iconButton("more", Text::tr("Merge, split or ignore this set"));
        connect(more, &QToolButton::clicked, this, [this, more] {
            QMenu::exec(m_list->actions(), more->mapToGlobal(more->rect().bottomLeft()));
        });
        auto* row = new QHBoxLayout;
        row->setSpacing(5);
        row->addWidget(plainLabel(Text::tr("Size"), Role::Dim));
        row->addWidget(m_size);
        row->addWidget(plainLabel(Text::tr("Fallback"), Role::Dim));
        row->addWidget(m_fallback, 1);
        row->addWidget(more);
        row->setContentsMargins(4, 0, 0, 0);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 6, 5);
        column->setSpacing(5);
        column->addWidget(m_list);
        column->addLayout(row);

        for (const auto signal : {&EditorState::settled, &EditorState::activeSetChanged,
                                  &EditorState::reviewModeChanged}) {
            connect(&m_state, signal, this, &TextureSetsPanel::refresh);
        }
    }

private:
    using Edit = std::function<void(Character&, int set)>;

    const Character& character() const { return m_state.document()->character(); }
    const TextureSet& set() const { return character().sets[size_t(m_state.activeSet())]; }

    void edit(const QString& label, const Edit& edit)
    {
        m_workbench.edit(
            label, [&](Snapshot& snapshot) { edit(snapshot.character, m_state.activeSet()); });
        refresh();
    }

    /// For edits that visit every texel. Afterwards the set named `thenActive` is the active one.
    void editInBackground(const QString& label, const Edit& edit, const QString& thenActive)
    {
        mw::editInBackground(
            m_workbench, label,
            [edit, set = m_state.activeSet()](Snapshot& snapshot) {
                edit(snapshot.character, set);
            },
            [this, thenActive] {
                const std::vector<TextureSet>& sets = character().sets;
                m_state.setActiveSet(
                    int(std::ranges::find(sets, thenActive, &TextureSet::name) - sets.begin()));
            });
    }

    void addCommand(ActionInfo info, const std::function<void()>& run)
    {
        info.menu = Menu::Layer;
        info.section = 60;
        info.submenu = Text::tr("Texture set");
        info.needs = Needs::Editable;
        m_list->addAction(m_workbench.addAction(info, run));
    }

    void addCommands()
    {
        addCommand({.id = "set.rename",
                    .text = Text::tr("Rename"),
                    .help = Text::tr("The name is part of the exported mask's file name.")},
                   [this] {
                       m_workbench.showPanel("sets");
                       m_list->renameCurrent();
                   });
        addCommand({.id = "set.ignore",
                    .text = Text::tr("Ignore"),
                    .icon = "eye-off",
                    .help = Text::tr(
                        "An ignored set, such as eyes or hair, is neither painted nor exported."),
                    .checkable = true},
                   [this] { toggleIgnored(); });
        addCommand(
            {.id = "set.merge",
             .text = Text::tr("Merge into…"),
             .icon = "merge",
             .help = Text::tr("Share one mask with another set. Their UVs must not overlap."),
             .enabled =
                 [this] {
                     return set().isActive() &&
                            std::ranges::count_if(character().sets, &TextureSet::isActive) > 1;
                 }},
            [this] { offerMerge(); });
        addCommand(
            {.id = "set.split",
             .text = Text::tr("Split"),
             .icon = "split",
             .help = Text::tr("Give each of this set's mesh materials a mask of its own."),
             .enabled = [this] { return set().meshMaterials.size() > 1; }},
            [this] { editInBackground(Text::tr("Split texture set"), splitSet, set().name); });
        addCommand(
            {.id = "set.discard",
             .text = Text::tr("Discard"),
             .icon = "trash",
             .help = Text::tr("Remove a set that the mesh no longer has, and its paint."),
             .enabled =
                 [this] { return set().meshMaterials.empty() && character().sets.size() > 1; }},
            [this] {
                edit(Text::tr("Discard texture set"), [](Character& character, int set) {
                    character.sets.erase(character.sets.begin() + set);
                });
            });
        for (const int step : {-1, 1}) {
            m_workbench.addAction(
                {.id = step < 0 ? "set.previous" : "set.next",
                 .text = step < 0 ? Text::tr("Previous set") : Text::tr("Next set"),
                 .menu = Menu::Layer,
                 .section = 61,
                 .submenu = Text::tr("Texture set"),
                 .shortcut = step < 0 ? "Ctrl+PgUp" : "Ctrl+PgDown",
                 .help = Text::tr("Show another texture set in the UV view.")},
                [this, step] {
                    const int count = int(character().sets.size());
                    m_state.setActiveSet((m_state.activeSet() + step + count) % count);
                });
        }
    }

    void connectControls()
    {
        connect(m_list, &RowList::chosen, &m_state, &EditorState::setActiveSet);
        connect(m_list, &RowList::cellClicked, this, [this](int, int column) {
            if (column == Painted && !set().meshMaterials.empty()) {
                toggleIgnored();
            }
        });
        connect(m_list, &RowList::renamed, this, [this](int row, const QString& name) {
            edit(Text::tr("Rename texture set"),
                 [&](Character& character, int) { renameSet(character, row, name); });
        });
        connect(m_size, &QComboBox::activated, this, [this] {
            if (const int size = m_size->currentData().toInt(); size != set().size()) {
                editInBackground(
                    Text::tr("Resize mask to %1").arg(size),
                    [size](Character& character, int set) { resizeSet(character, set, size); },
                    set().name);
                refresh();
            }
        });
        connect(m_fallback, &MaterialPicker::picked, this, [this](const MaterialId& material) {
            edit(Text::tr("Change fallback material"), [&](Character& character, int set) {
                character.sets[size_t(set)].fallback = material;
            });
        });
    }

    void toggleIgnored()
    {
        edit(set().ignored ? Text::tr("Stop ignoring texture set") : Text::tr("Ignore texture set"),
             [](Character& character, int set) { character.sets[size_t(set)].ignored ^= true; });
    }

    void offerMerge()
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        connect(&m_state, &EditorState::changed, menu, &QMenu::close);
        for (int into = 0; const TextureSet& other : character().sets) {
            if (into != m_state.activeSet() && other.isActive()) {
                menu->addAction(QString(other.name).replace('&', "&&"), this,
                                [this, into, name = other.name] {
                                    editInBackground(
                                        Text::tr("Merge texture sets"),
                                        [into](Character& character, int set) {
                                            mergeSets(character, into, set);
                                        },
                                        name);
                                });
            }
            ++into;
        }
        menu->popup(QCursor::pos());
    }

    void refresh()
    {
        if (m_state.document() == nullptr) {
            m_list->showRows(0, -1, {});
            return;
        }
        m_list->showRows(
            int(character().sets.size()), m_state.activeSet(),
            [this](int row, QTreeWidgetItem& item) {
                const TextureSet& set = character().sets[size_t(row)];
                item.setIcon(Painted, set.meshMaterials.empty()
                                          ? themedIcon("warning", theme::warning)
                                      : set.ignored ? themedIcon("eye-off", theme::dimText)
                                                    : themedIcon("check"));
                item.setToolTip(
                    Painted, set.ignored ? Text::tr("Ignored: neither painted nor exported")
                                         : Text::tr("Painted and exported. Click to ignore it."));
                item.setText(Name, set.name);
                item.setToolTip(Name, plainToolTip(describe(character(), set)));
                item.setForeground(Name, set.isActive() ? theme::text : theme::dimText);
                item.setText(Triangles, Text::tr("%L1 tris").arg(set.layout->triangles().size()));
                item.setText(Size, set.ignored ? Text::tr("ignored") : QString::number(set.size()));
                for (const int column : {Triangles, Size}) {
                    item.setForeground(column, theme::dimText);
                    item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
                }
            });
        const Library& library = m_state.document()->library();
        m_size->setCurrentIndex(m_size->findData(set().size()));
        m_fallback->setLibrary(library);
        m_fallback->setMaterial(library.find(set().fallback) ? library.resolve(set().fallback)
                                                             : library.defaultFallback());
        m_size->setEnabled(m_state.canEdit());
        m_fallback->setEnabled(m_state.canEdit());
        m_workbench.action("set.ignore")->setChecked(set().ignored);
    }

    Workbench& m_workbench;
    EditorState& m_state;
    RowList* m_list = new RowList({28, 0, 92, 56});
    QComboBox* m_size = new QComboBox;
    MaterialPicker* m_fallback = new MaterialPicker;
};

} // namespace

void installTextureSetsUi(Workbench& workbench)
{
    workbench.addPanel({.id = "sets",
                        .title = Text::tr("Texture sets"),
                        .dock = Dock::Structure,
                        .order = 10,
                        .scrolls = false},
                       new TextureSetsPanel(workbench));
}

} // namespace mw
