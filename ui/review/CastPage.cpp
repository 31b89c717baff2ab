#include "ui/review/CastPage.h"

#include "core/review/Wording.h"
#include "ui/review/CastDetail.h"
#include "ui/review/CastViews.h"
#include "ui/review/LineUpTab.h"
#include "ui/widgets/EmptyHint.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace mw {
namespace {

/// Files are polled, since change notifications do not cross most network shares.
constexpr int pollMilliseconds = 3000;

std::optional<MaterialId> unlessNull(const MaterialId& material)
{
    return material.isNull() ? std::nullopt : std::optional(material);
}

} // namespace

CastPage::CastPage(Workbench& workbench)
    : m_workbench(workbench),
      m_model(new CastModel(workbench)),
      m_filter(new CastFilter(*m_model)),
      m_detail(new CastDetail(workbench, *m_model)),
      m_title(plainLabel({}, Role::Title)),
      m_summary(plainLabel({}, Role::Dim)),
      m_tabs(new QTabWidget),
      m_search(new QLineEdit),
      m_shown(new QComboBox),
      m_audit(new QTreeWidget)
{
    m_summary->setObjectName("castSummary");
    m_audit->setObjectName("castAudit");
    m_audit->setAccessibleName(tr("Audit"));
    m_tabs->setObjectName("castTabs");
    m_tabs->setAccessibleName(tr("Views of the cast"));
    m_audit->setHeaderHidden(true);
    m_audit->setWordWrap(true);
    m_tabs->addTab(adopt(makeCastGrid(*m_model, *m_filter)), tr("Characters"));
    m_tabs->addTab(adopt(makeMatrix(*m_filter)), tr("Matrix"));
    m_lineUp = new LineUpTab(*m_model, adopt(makeLineUp(*m_model, *m_filter)));
    m_tabs->addTab(m_lineUp, tr("Line-up"));
    m_tabs->addTab(m_audit, tr("Audit"));
    m_tabs->setCornerWidget(makeTabCorner());

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tabs);
    splitter->addWidget(m_detail);
    splitter->setSizes({2100, 900});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 8, 8);
    column->addLayout(makeHeader());
    column->addWidget(splitter, 1);

    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_detail->showMember(m_detail->row()); });
    connect(m_detail, &CastDetail::openRequested, this, &CastPage::openForReview);
    connect(m_model, &CastModel::modelReset, this, &CastPage::updateSummary);
    connect(m_model, &CastModel::memberRead, this, &CastPage::updateSummary);
    connect(m_model, &CastModel::auditChanged, this, &CastPage::updateAudit);
    connect(m_audit, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            m_detail->showMember(item->data(0, CastModel::MemberRole).toInt(),
                                 unlessNull(item->data(0, auditMaterialRole).toUuid()));
        }
    });
    connect(m_model, &CastModel::modelAboutToBeReset, m_audit, &QTreeWidget::clear);

    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            m_model->poll();
        }
    });
    poll->start(pollMilliseconds);
}

QLayout* CastPage::makeHeader()
{
    QToolButton* back = iconButton("chevron-left", tr("Leave the cast"));
    connect(back, &QToolButton::clicked, this,
            [this] { m_workbench.showPage(m_workbench.state().document() ? "paint" : "start"); });
    m_search->setObjectName("castSearch");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Name, owner or material"));
    m_search->addAction(themedIcon("search", theme::dimText), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(210);
    connect(m_search, &QLineEdit::textChanged, m_filter, &CastFilter::setSearch);
    m_shown->setObjectName("castFilter");
    m_shown->setAccessibleName(tr("Show"));
    m_shown->addItems(CastFilter::filterNames());
    connect(m_shown, &QComboBox::currentIndexChanged, m_filter, &CastFilter::setFilter);
    auto* order = new QComboBox;
    order->setObjectName("castOrder");
    order->setAccessibleName(tr("Order"));
    order->addItems(CastFilter::orderNames());
    connect(order, &QComboBox::currentIndexChanged, m_filter, &CastFilter::setOrder);
    QToolButton* refresh = iconButton("refresh", tr("Read everyone again"));
    connect(refresh, &QToolButton::clicked, this, [this] { m_model->refresh(true); });
    auto* report = new QPushButton(themedIcon("report"), tr("Report…"));
    connect(report, &QPushButton::clicked, this, [this] { m_workbench.trigger("review.report"); });

    m_title->setMinimumWidth(1);
    m_summary->setMinimumWidth(1);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(back);
    row->addWidget(m_title);
    row->addWidget(m_summary, 1);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_search, m_shown, order, refresh, report}) {
        row->addWidget(control);
    }
    return row;
}

QWidget* CastPage::makeTabCorner()
{
    auto* swatches = new QCheckBox(tr("Material colours"));
    swatches->setToolTip(tr("Show each material in its own colour, in place of the real look."));
    connect(swatches, &QCheckBox::toggled, m_model, &CastModel::setSwatches);
    connect(swatches, &QCheckBox::toggled, m_detail, &CastDetail::setSwatches);
    auto* library = new QToolButton;
    library->setText(tr("Edit the library"));
    library->setIcon(themedIcon("material"));
    library->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    library->setToolTip(
        tr("Add, merge or change materials, with the chosen character to see them on."));
    connect(library, &QToolButton::clicked, this, &CastPage::editLibrary);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(12);
    row->addWidget(swatches);
    row->addWidget(library);
    return corner;
}

QAbstractItemView* CastPage::adopt(QAbstractItemView* view)
{
    addHint(*view);
    const auto show = [this, view](const QModelIndex& index) {
        if (!index.isValid()) {
            return;
        }
        const int row = index.data(CastModel::MemberRole).toInt();
        if (index.column() > 0) {
            m_detail->showMember(row, m_model->materials()[size_t(index.column() - 1)].id);
        } else {
            m_detail->showMember(row, m_lineUp->isAncestorOf(view) ? unlessNull(m_lineUp->solo())
                                                                   : std::nullopt);
        }
    };
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [show](const QItemSelection& selected) { show(selected.indexes().value(0)); });
    connect(view, &QAbstractItemView::clicked, this, show);
    // Or the list would mark one character while the buttons beside it approve another.
    connect(m_tabs, &QTabWidget::currentChanged, view, [this, view] {
        const QModelIndex shown = m_filter->mapFromSource(m_model->index(m_detail->row(), 0));
        if (m_tabs->currentWidget()->isAncestorOf(view)) {
            view->selectionModel()->setCurrentIndex(shown, QItemSelectionModel::ClearAndSelect);
        }
    });
    connect(view, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        openForReview(members()[index.data(CastModel::MemberRole).value<size_t>()].path);
    });
    return view;
}

void CastPage::addHint(QAbstractItemView& view)
{
    auto* hint = new EmptyHint("search", {});
    QPushButton* showAll = hint->addButton(tr("Show everyone"));
    connect(showAll, &QPushButton::clicked, this, [this] {
        m_search->clear();
        m_shown->setCurrentIndex(0);
    });
    (new QVBoxLayout(view.viewport()))->addWidget(hint);
    const auto update = [this, hint, showAll] {
        hint->setVisible(m_filter->rowCount() == 0 && !(members().empty() && m_model->isListing()));
        hint->setText(members().empty() ? tr("There are no characters in or below this folder.")
                                        : tr("Nobody matches the search and the filter."));
        showAll->setVisible(!members().empty());
    };
    connect(m_filter, &CastFilter::rowsInserted, hint, update);
    connect(m_filter, &CastFilter::rowsRemoved, hint, update);
    connect(m_filter, &CastFilter::modelReset, hint, update);
}

void CastPage::open(const QString& folder)
{
    m_model->open(folder);
    m_title->setText(QDir(m_model->folder()).dirName());
    m_workbench.addRecent(m_model->folder());
    m_workbench.showPage("cast");
}

bool CastPage::event(QEvent* event)
{
    const bool comesIntoView =
        event->type() == QEvent::Show || event->type() == QEvent::WindowActivate;
    if (comesIntoView && isVisible() && !folder().isEmpty() && !m_model->isListing()) {
        m_model->refresh();
    }
    return QWidget::event(event);
}

void CastPage::openForReview(const QString& path)
{
    const CastMember& member = *std::ranges::find(members(), path, &CastMember::path);
    const bool isSecondLook =
        member.review.lastApproval() &&
        (member.review.status() != ReviewStatus::Approved || !member.staleReasons.isEmpty());
    m_workbench.openCharacter(path, [this, isSecondLook] {
        m_workbench.state().setReviewMode(true);
        m_workbench.trigger("tool.note");
        m_workbench.showPanel("review");
        if (isSecondLook) {
            m_workbench.trigger("review.compareApproved");
        }
    });
}

void CastPage::editLibrary()
{
    const auto chosen =
        std::find_if(members().begin() + std::max(m_detail->row(), 0), members().end(),
                     [](const CastMember& member) { return member.library; });
    if (chosen == members().end()) {
        m_workbench.showStatus(tr("Choose a character that uses the library first."));
        return;
    }
    m_workbench.openCharacter(chosen->path, [this] {
        m_workbench.state().setReviewMode(false);
        m_workbench.showPanel("material");
    });
}

QStringList CastPage::listedPaths() const
{
    QStringList paths;
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        const CastMember& member =
            members()[m_filter->index(row, 0).data(CastModel::MemberRole).value<size_t>()];
        if (member.problem.isEmpty()) {
            paths.push_back(member.path);
        }
    }
    return paths;
}

void CastPage::openNeighbour(int step)
{
    const QStringList paths = listedPaths();
    const qsizetype next = paths.indexOf(m_workbench.state().path()) + step;
    next >= 0 && next < paths.size() ? openForReview(paths[next]) : m_workbench.showPage("cast");
}

void CastPage::updateSummary()
{
    const auto total = qsizetype(members().size());
    if (total == 0) {
        m_summary->clear();
    } else if (m_model->readCount() < total) {
        m_summary->setText(tr("Reading %1 of %2…").arg(m_model->readCount() + 1).arg(total));
    } else {
        std::map<QString, int> standings;
        for (const CastMember& member : members()) {
            ++standings[member.standing().toLower()];
        }
        QStringList parts{counted(total, tr("1 character"), tr("%1 characters"))};
        for (const auto& [standing, count] : standings) {
            parts.push_back(QString::number(count) + ' ' + standing);
        }
        m_summary->setText(parts.join(" · "));
    }
}

void CastPage::updateAudit()
{
    fillAudit(*m_audit, *m_model);
    const bool libraryIsFaulty = !m_model->audit().front().lines.empty();
    m_tabs->setTabIcon(m_tabs->indexOf(m_audit),
                       libraryIsFaulty ? themedIcon("warning", theme::warning) : QIcon());
}

} // namespace mw
