#include "ui/review/CastPage.h"

#include "core/review/Wording.h"
#include "ui/review/CastDetail.h"
#include "ui/review/CastViews.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace mw {
namespace {

constexpr int materialRole = CastModel::MemberRole + 1;
constexpr int degreesPerTurnStep = 15;

std::optional<MaterialId> soloIn(const QVariant& data)
{
    return data.toUuid().isNull() ? std::nullopt : std::optional(data.toUuid());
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
      m_solo(new QComboBox),
      m_swatches(new QCheckBox(tr("Material colours"))),
      m_turn(new QSlider(Qt::Horizontal)),
      m_audit(new QTreeWidget)
{
    m_summary->setObjectName("castSummary");
    m_audit->setObjectName("castAudit");
    m_audit->setAccessibleName(tr("Audit"));
    m_tabs->setAccessibleName(tr("Views of the cast"));
    m_audit->setHeaderHidden(true);
    m_audit->setWordWrap(true);
    m_tabs->addTab(listenTo(makeCastGrid(*m_model, *m_filter)), tr("Characters"));
    m_tabs->addTab(listenTo(makeMatrix(*m_filter)), tr("Matrix"));
    m_lineUpTab = makeLineUpTab();
    m_tabs->addTab(m_lineUpTab, tr("Line-up"));
    m_tabs->addTab(m_audit, tr("Audit"));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tabs);
    splitter->addWidget(m_detail);
    splitter->setSizes({2100, 900});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 8, 8);
    column->addLayout(makeHeader());
    column->addWidget(splitter, 1);

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_detail->showMember(m_detail->row());
        updateLineUp();
    });
    connect(m_detail, &CastDetail::openRequested, this, &CastPage::openForReview);
    connect(m_model, &CastModel::modelReset, this, &CastPage::updateSummary);
    connect(m_model, &CastModel::memberRead, this, &CastPage::updateSummary);
    connect(m_model, &CastModel::materialsChanged, this, &CastPage::updateSoloChoices);
    connect(m_model, &CastModel::auditChanged, this, &CastPage::updateAudit);
    connect(m_audit, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            m_detail->showMember(item->data(0, CastModel::MemberRole).toInt(),
                                 soloIn(item->data(0, materialRole)));
        }
    });
    connect(m_model, &CastModel::modelAboutToBeReset, m_audit, &QTreeWidget::clear);
}

QLayout* CastPage::makeHeader()
{
    QToolButton* back = iconButton("chevron-left", tr("Leave the cast"));
    connect(back, &QToolButton::clicked, this,
            [this] { m_workbench.showPage(m_workbench.state().document() ? "paint" : "start"); });
    auto* search = new QLineEdit;
    search->setObjectName("castSearch");
    search->setAccessibleName(tr("Search"));
    search->setPlaceholderText(tr("Search names and materials"));
    search->addAction(themedIcon("search", theme::dimText), QLineEdit::LeadingPosition);
    search->setClearButtonEnabled(true);
    search->setFixedWidth(230);
    connect(search, &QLineEdit::textChanged, m_filter, &CastFilter::setSearch);
    auto* filter = new QComboBox;
    filter->setObjectName("castFilter");
    filter->setAccessibleName(tr("Show"));
    filter->addItems(CastFilter::filterNames());
    connect(filter, &QComboBox::currentIndexChanged, m_filter, &CastFilter::setFilter);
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
         std::initializer_list<QWidget*>{search, filter, order, refresh, report}) {
        row->addWidget(control);
    }
    return row;
}

QWidget* CastPage::makeLineUpTab()
{
    m_solo->setObjectName("castSolo");
    m_solo->setAccessibleName(tr("Solo"));
    m_solo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_turn->setAccessibleName(tr("Turn"));
    m_turn->setRange(-180 / degreesPerTurnStep, 180 / degreesPerTurnStep);
    m_turn->setPageStep(90 / degreesPerTurnStep);
    m_turn->setFixedWidth(180);
    connect(m_solo, &QComboBox::activated, this, &CastPage::updateLineUp);
    connect(m_swatches, &QCheckBox::toggled, this, &CastPage::updateLineUp);
    connect(m_turn, &QSlider::valueChanged, this, &CastPage::updateLineUp);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(10);
    for (QWidget* control :
         std::initializer_list<QWidget*>{plainLabel(tr("Solo"), Role::Dim), m_solo,
                                         plainLabel(tr("Turn"), Role::Dim), m_turn, m_swatches}) {
        controls->addWidget(control);
    }
    controls->addStretch();
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(controls);
    column->addWidget(listenTo(makeLineUp(*m_model, *m_filter)));
    return tab;
}

QAbstractItemView* CastPage::listenTo(QAbstractItemView* view)
{
    const auto show = [this, view](const QModelIndex& index) {
        if (!index.isValid()) {
            return;
        }
        const int row = index.data(CastModel::MemberRole).toInt();
        if (index.column() > 0) {
            m_detail->showMember(row, m_model->materials()[size_t(index.column() - 1)].id);
        } else {
            m_detail->showMember(row, m_lineUpTab->isAncestorOf(view)
                                          ? soloIn(m_solo->currentData())
                                          : std::nullopt);
        }
    };
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [show](const QItemSelection& selected) { show(selected.indexes().value(0)); });
    connect(view, &QAbstractItemView::clicked, this, show);
    connect(view, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        openForReview(members()[index.data(CastModel::MemberRole).value<size_t>()].path);
    });
    return view;
}

void CastPage::open(const QString& folder)
{
    m_model->open(folder);
    m_title->setText(QDir(m_model->folder()).dirName());
    m_summary->clear();
    m_workbench.addRecent(m_model->folder());
    m_workbench.showPage("cast");
}

void CastPage::showEvent(QShowEvent*)
{
    if (!folder().isEmpty()) {
        m_model->refresh();
    }
}

void CastPage::openForReview(const QString& path)
{
    m_workbench.openCharacter(path, [this] {
        m_workbench.state().setReviewMode(true);
        m_workbench.showPanel("review");
    });
}

void CastPage::openNeighbour(int step)
{
    QStringList paths;
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        const CastMember& member =
            members()[m_filter->index(row, 0).data(CastModel::MemberRole).value<size_t>()];
        if (member.problem.isEmpty()) {
            paths.push_back(member.path);
        }
    }
    const qsizetype next = paths.indexOf(m_workbench.state().path()) + step;
    next >= 0 && next < paths.size() ? openForReview(paths[next]) : m_workbench.showPage("cast");
}

void CastPage::updateSummary()
{
    const auto total = qsizetype(members().size());
    if (total == 0) {
        m_summary->setText(tr("There are no characters in or below this folder."));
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

void CastPage::updateSoloChoices()
{
    const QVariant chosen = m_solo->currentData();
    m_solo->clear();
    m_solo->addItem(tr("None"), MaterialId());
    for (const CastMaterial& material : m_model->materials()) {
        if (!material.id.isNull() && !material.missing) {
            m_solo->addItem(swatchIcon(material.swatch), material.name, material.id);
        }
    }
    m_solo->setCurrentIndex(std::max(m_solo->findData(chosen), 0));
}

void CastPage::updateLineUp()
{
    const Shot shot{.swatches = m_swatches->isChecked(),
                    .solo = m_solo->currentData().toUuid(),
                    .turn = float(m_turn->value() * degreesPerTurnStep)};
    m_model->setLineUp(m_tabs->currentWidget() == m_lineUpTab ? std::optional(shot) : std::nullopt);
}

void CastPage::updateAudit()
{
    m_audit->clear();
    for (const AuditSection& section : m_model->audit()) {
        auto* heading = new QTreeWidgetItem(m_audit, {section.title});
        QFont font = m_audit->font();
        font.setWeight(QFont::DemiBold);
        heading->setFont(0, font);
        for (const AuditLine& line :
             section.lines.empty() ? std::vector<AuditLine>{{tr("None")}} : section.lines) {
            auto* item = new QTreeWidgetItem(heading, {line.text});
            item->setData(0, CastModel::MemberRole, line.member);
            item->setData(0, materialRole, line.material);
            item->setDisabled(section.lines.empty());
        }
    }
    m_audit->expandAll();
    const bool libraryIsFaulty = !m_model->audit().front().lines.empty();
    m_tabs->setTabIcon(m_tabs->indexOf(m_audit),
                       libraryIsFaulty ? themedIcon("warning", theme::warning) : QIcon());
}

} // namespace mw
