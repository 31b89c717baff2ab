#include "ui/shell/PaintPage.h"

#include "ui/shell/ActionRegistry.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollArea>
#include <QSettings>
#include <QShowEvent>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>

namespace mw {
namespace {

constexpr int layoutVersion = 2;
constexpr auto layoutKey = "window/layout";
constexpr int panelWidth = 340;
constexpr int shelfHeight = 158; ///< Four rows of materials, and their ramp.

/// Stands in for the title of a panel that a tab already names, or that lies under the views and
/// would take height from them. Dragging it moves the panel.
class Grip : public QWidget {
public:
    Grip()
    {
        setCursor(Qt::OpenHandCursor);
        setAttribute(Qt::WA_Hover);
        setToolTip(Text::tr("Drag to move this panel"));
    }
    QSize sizeHint() const override { return {20, 6}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (underMouse()) {
            QPainter(this).fillRect(rect().adjusted(6, 2, -6, -2), theme::line);
        }
    }
};

QToolBar* makeBar(const char* name, const QString& title, int iconSide, QWidget* parent)
{
    auto* bar = new QToolBar(title, parent);
    bar->setObjectName(name);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    bar->setIconSize({iconSide, iconSide});
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

QWidget* inScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace

PaintPage::PaintPage(Workbench& workbench) : m_workbench(workbench)
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(new QWidget);
    makeBars();

    m_hidePanels = workbench.addAction({.id = "view.hidePanels",
                                        .text = Text::tr("Hide panels"),
                                        .menu = Menu::View,
                                        .section = 90,
                                        .shortcut = "Ctrl+Space",
                                        .help = Text::tr("Give the whole window to the views."),
                                        .checkable = true});
    connect(m_hidePanels, &QAction::toggled, this,
            [this](bool hide) { hide ? putAway(false) : bringBack(); });
    workbench.addAction({.id = "view.resetLayout",
                         .text = Text::tr("Reset layout"),
                         .menu = Menu::View,
                         .section = 90,
                         .help = Text::tr("Put every panel back where it started.")},
                        [this] { resetLayout(); });
    connect(&workbench.state(), &EditorState::opened, this, &PaintPage::updateEnabled);
    connect(&workbench.state(), &EditorState::reviewModeChanged, this, &PaintPage::updateEnabled);
}

void PaintPage::makeBars()
{
    m_bars = {makeBar("toolsBar", Text::tr("Tools"), 20, this),
              makeBar("toolOptionsBar", Text::tr("Tool options"), 18, this),
              makeBar("mainBar", Text::tr("Main"), 16, this),
              makeBar("viewHeaderBar", Text::tr("View"), 16, this)};
    addToolBar(Qt::LeftToolBarArea, &bar(Bar::Tools));
    bar(Bar::Main).setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar(Bar::Main).setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(&bar(Bar::ToolOptions), 1);
    row->addWidget(&bar(Bar::Main));
    setMenuWidget(top);
}

void PaintPage::addPanel(const PanelInfo& info, QWidget* panel)
{
    auto* dock = new QDockWidget(info.title, this);
    dock->setObjectName(info.id + "Dock");
    dock->setWidget(info.scrolls ? inScrollArea(panel) : panel);
    dock->widget()->setMinimumHeight(90);
    panel->setAccessibleName(info.title);
    panel->setEnabled(holds(info.needs, m_workbench.state()));
    // Queued: the dock is still being moved when it signals.
    connect(dock, &QDockWidget::visibilityChanged, this, &PaintPage::updateTitleBars,
            Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &PaintPage::updateTitleBars,
            Qt::QueuedConnection);

    const auto place = [](const Panel& panel) {
        return std::pair(panel.info.dock, panel.info.order);
    };
    const Panel added{info, dock, panel};
    m_panels.insert(std::ranges::upper_bound(m_panels, place(added), {}, place), added);
    m_workbench.addAction({.id = "panel." + info.id,
                           .text = info.title,
                           .menu = Menu::View,
                           .section = 90,
                           .submenu = Text::tr("Panels"),
                           .help = Text::tr("Show this panel.")},
                          [this, id = info.id] { showPanel(id); });
}

void PaintPage::showPanel(const QString& id)
{
    m_hidePanels->setChecked(false);
    for (const Panel& panel : m_panels) {
        if (panel.info.id == id) {
            panel.dock->show();
            panel.dock->raise();
        }
    }
}

void PaintPage::restoreLayout()
{
    resetLayout();
    m_needsSizes = !restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion);
    putAway(true);
}

void PaintPage::saveLayout() const
{
    // While panels are put away, what was saved before that still stands.
    if (!m_needsSizes && std::ranges::none_of(m_panels, &Panel::putAway)) {
        QSettings().setValue(layoutKey, saveState(layoutVersion));
    }
}

void PaintPage::resetLayout()
{
    m_hidePanels->setChecked(false);
    std::map<Dock, QDockWidget*> firstTabs;
    for (const Panel& panel : m_panels) {
        if (panel.dock->isFloating()) { // Qt would otherwise lay it out afresh.
            panel.dock->setFloating(false);
        }
        addDockWidget(panel.info.dock == Dock::Materials ? Qt::BottomDockWidgetArea
                                                         : Qt::RightDockWidgetArea,
                      panel.dock, Qt::Vertical);
        if (const auto [first, isFirst] = firstTabs.emplace(panel.info.dock, panel.dock);
            !isFirst) {
            tabifyDockWidget(first->second, panel.dock);
        }
        panel.dock->show();
    }
    for (const auto& [place, dock] : firstTabs) {
        dock->raise();
    }
    if (isVisible()) {
        resetSizes();
    }
}

void PaintPage::resetSizes()
{
    for (const Panel& panel : m_panels) {
        if (panel.info.dock == Dock::Materials) {
            resizeDocks({panel.dock}, {shelfHeight}, Qt::Vertical);
        }
    }
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const Panel& panel : m_panels) {
        if (panel.info.dock != Dock::Materials) {
            docks.push_back(panel.dock);
            heights.push_back(height() * (panel.info.dock == Dock::Properties ? 68 : 32) / 100);
        }
    }
    resizeDocks(docks, heights, Qt::Vertical);
    resizeDocks(docks, QList<int>(docks.size(), panelWidth), Qt::Horizontal);
    m_needsSizes = false;
}

void PaintPage::putAway(bool floatingOnly)
{
    saveLayout();
    for (Panel& panel : m_panels) {
        if (!panel.dock->isHidden() && (!floatingOnly || panel.dock->isFloating())) {
            panel.putAway = true;
            panel.dock->hide();
        }
    }
}

void PaintPage::bringBack()
{
    if (std::ranges::any_of(m_panels, &Panel::putAway)) {
        restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion);
    }
    for (Panel& panel : m_panels) {
        panel.putAway = false;
    }
}

void PaintPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous() && !m_hidePanels->isChecked()) {
        bringBack();
    }
    if (m_needsSizes) {
        resetSizes();
    }
    updateTitleBars();
}

void PaintPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {
        putAway(true);
    }
}

void PaintPage::updateEnabled()
{
    for (const Panel& panel : m_panels) {
        panel.content->setEnabled(holds(panel.info.needs, m_workbench.state()));
    }
}

void PaintPage::updateTitleBars()
{
    // Replacing the grip that is being dragged would drop its panel.
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        return QTimer::singleShot(100, this, &PaintPage::updateTitleBars);
    }
    for (const Panel& panel : m_panels) {
        const bool hasTab =
            !panel.dock->isFloating() &&
            std::ranges::any_of(tabifiedDockWidgets(panel.dock), &QWidget::isVisible);
        const bool isShelf =
            !panel.dock->isFloating() && dockWidgetArea(panel.dock) == Qt::BottomDockWidgetArea;
        const bool needsGrip = hasTab || isShelf;
        QWidget* grip = panel.dock->titleBarWidget();
        if (needsGrip != (grip != nullptr)) {
            panel.dock->setTitleBarWidget(needsGrip ? new Grip : nullptr);
            delete grip;
        }
    }
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setAccessibleName(Text::tr("Panels"));
        tabs->setDrawBase(false);
        tabs->setElideMode(Qt::ElideNone);
    }
}

} // namespace mw
