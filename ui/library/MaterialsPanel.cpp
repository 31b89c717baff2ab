#include "ui/library/MaterialsPanel.h"

#include "core/document/MaterialUse.h"
#include "ui/library/GreyRamp.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/EmptyHint.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mw {
namespace {

constexpr int oneLineFooterWidth = 800;

/// Empty ids are separators.
const QStringList addingActions = {"material.addTextures", "material.addFolder",
                                   "material.addStarter", "material.add"};
const QStringList materialActions = {"material.rename",
                                     "material.duplicate",
                                     "",
                                     "material.solo",
                                     "material.lock",
                                     "paint.replace",
                                     "",
                                     "material.moveUp",
                                     "material.moveDown",
                                     "",
                                     "material.merge",
                                     "material.remove"};

} // namespace

MaterialsPanel::MaterialsPanel(Workbench& workbench, const MaterialBalls& balls)
    : m_workbench(workbench),
      m_list(new MaterialList(workbench, balls)),
      m_summary(plainLabel({}, Role::Dim)),
      m_footer(new QBoxLayout(QBoxLayout::LeftToRight))
{
    workbench.addAction(
        {.id = "material.rename",
         .text = tr("Rename material"),
         .menu = Menu::Material,
         .section = 20,
         .help = tr("Renames the chosen material. Paint follows it."),
         .needs = Needs::Editable,
         .enabled = [&workbench] { return !workbench.state().material().isNull(); }},
        [this] {
            m_workbench.showPanel("materials");
            m_list->renameCurrent();
        });

    auto* hint =
        new EmptyHint("material", tr("The library is empty. Drop a folder of textures here, or:"));
    connect(hint->addButton(tr("Add starter materials…")), &QPushButton::clicked, this,
            [&workbench] { workbench.trigger("material.addStarter"); });
    m_emptyHint = hint;

    m_footer->setContentsMargins(8, 5, 8, 4);
    m_footer->addWidget(new GreyRamp(workbench.state()), 2);
    m_footer->addLayout(makeButtons(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_emptyHint, 1);
    layout->addLayout(m_footer);

    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this, menu = makeMenu(materialActions)](QPoint at) {
                menu->popup(m_list->viewport()->mapToGlobal(at));
            });
    connect(&workbench.state(), &EditorState::opened, this, [this] {
        m_measured.clear();
        showShares({});
    });
    connect(&workbench.state(), &EditorState::settled, this, [this] {
        refresh();
        measureShares();
    });
}

void MaterialsPanel::resizeEvent(QResizeEvent*)
{
    m_footer->setDirection(width() >= oneLineFooterWidth ? QBoxLayout::LeftToRight
                                                         : QBoxLayout::TopToBottom);
}

QMenu* MaterialsPanel::makeMenu(const QStringList& actionIds)
{
    // Filled as it opens, since other areas may add their actions after this one.
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, actionIds] {
        menu->clear();
        for (const QString& id : actionIds) {
            if (id.isEmpty()) {
                menu->addSeparator();
            } else if (QAction* action = m_workbench.action(id)) {
                menu->addAction(action);
            }
        }
    });
    return menu;
}

QLayout* MaterialsPanel::makeButtons()
{
    const auto menuButton = [&](const QString& icon, const QString& name, const QStringList& ids) {
        QToolButton* button = iconButton(icon, name);
        button->setMenu(makeMenu(ids));
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    };
    m_summary->setObjectName("librarySummary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addSpacing(8);
    row->addWidget(m_summary, 1);
    row->addWidget(menuButton("add", tr("Add materials"), addingActions));
    row->addWidget(iconButton(m_workbench.action("material.remove")));
    row->addWidget(iconButton(m_workbench.action("material.library")));
    row->addWidget(menuButton("more", tr("More"), materialActions));
    return row;
}

void MaterialsPanel::refresh()
{
    if (const Document* document = m_workbench.state().document()) {
        const Library& library = document->library();
        m_list->setVisible(!library.materials.empty());
        m_emptyHint->setVisible(library.materials.empty());
        const QString slices =
            library.sliceCount() == 1 ? tr("1 slice") : tr("%1 slices").arg(library.sliceCount());
        m_summary->setText(m_unassigned > 0
                               ? tr("%1 · %2 unassigned").arg(slices, shareText(m_unassigned))
                               : slices);
        m_summary->setToolTip(
            plainToolTip(QDir::toNativeSeparators(document->character().libraryPath)));
    }
}

void MaterialsPanel::measureShares()
{
    Document* document = m_workbench.state().document();
    if (!document) {
        return;
    }
    std::vector<Paint> composites;
    for (const BakedMask& mask : document->masks()) {
        composites.push_back(
            document->character().sets[composites.size()].isActive() ? mask.composite() : Paint());
    }
    if (composites != m_measured || document->character().surface != m_measuredSurface.lock()) {
        m_measured = composites;
        m_measuredSurface = document->character().surface;
        m_workbench.runInBackground(
            {.key = "material.shares"},
            [this, character = document->character(),
             composites](const Progress& progress) -> Finish {
                return [this, shares = surfaceShares(character, composites, progress)] {
                    showShares(shares);
                };
            });
    }
}

void MaterialsPanel::showShares(const MaterialList::Shares& shares)
{
    m_unassigned = shares.contains({}) ? shares.at({}) : 0;
    m_list->setShares(shares);
    refresh();
}

} // namespace mw
