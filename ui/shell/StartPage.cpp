#include "ui/shell/StartPage.h"

#include "core/review/ReviewFile.h"
#include "ui/shell/RecentFiles.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/EmptyHint.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace mw {
namespace {

constexpr int columnWidth = 780;
constexpr int recentHeight = 230;

enum Column { Name, Folder, News };

struct Standing {
    QString text;
    bool needsAttention = false;
};

/// What an artist wants to know before opening it. Reads the disk.
Standing standingOf(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists()) {
        return {Text::tr("Not found")};
    }
    if (file.isDir()) {
        return {};
    }
    Review review;
    try {
        review = loadReview(path);
    } catch (const Error&) {
        return {Text::tr("Its notes cannot be read"), true};
    }
    QStringList parts;
    // Whether an approval still holds cannot be told without opening the character.
    const bool isSentBack = review.status() == ReviewStatus::ChangesRequested;
    if (isSentBack || review.status() == ReviewStatus::InReview) {
        parts.push_back(statusLabel(review.status()));
    }
    const int notes = review.openNotes();
    if (notes > 0) {
        parts.push_back(notes == 1 ? Text::tr("1 open note")
                                   : Text::tr("%1 open notes").arg(notes));
    }
    if (!file.permission(QFile::WriteOwner)) {
        parts.push_back(Text::tr("Read-only"));
    }
    return {parts.join(" · "), isSentBack || notes > 0};
}

QLabel* picture(const QIcon& icon, int side, const QWidget& page)
{
    auto* label = new QLabel;
    label->setPixmap(icon.pixmap({side, side}, page.devicePixelRatio()));
    return label;
}

QLayout* masthead(const QWidget& page)
{
    QLabel* name = plainLabel(QCoreApplication::applicationName());
    name->setObjectName("productName");
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(picture(themedIcon("maskwright"), 64, page), 0, 0, 2, 1);
    grid->addWidget(name, 0, 1, Qt::AlignBottom);
    grid->addWidget(
        plainLabel(Text::tr("Paint which material goes where on a game character."), Role::Dim), 1,
        1, Qt::AlignTop);
    return grid;
}

} // namespace

StartPage::StartPage(Workbench& workbench)
    : m_workbench(workbench),
      m_recent(new QTreeWidget),
      m_nothingRecent(
          new EmptyHint("history", Text::tr("Characters and casts that you open are listed here.")))
{
    setObjectName("startPage");
    setAttribute(Qt::WA_StyledBackground);
    makeRecentList();

    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(makeCard("mesh.new", "mesh", Text::tr("New from mesh"),
                              Text::tr("Start a character from an FBX, glTF, OBJ or DAE file.")));
    cards->addWidget(makeCard("file.open", "folder", Text::tr("Open"),
                              Text::tr("Carry on with a character that was saved.")));
    cards->addWidget(makeCard("mesh.demo", "demo", Text::tr("Open the demo"),
                              Text::tr("Try the tools on a character that is already painted.")));
    cards->addWidget(makeCard("review.cast", "cast", Text::tr("Review a cast"),
                              Text::tr("Check and approve a folder of characters.")));

    auto* content = new QWidget;
    content->setFixedWidth(columnWidth);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(masthead(*this));
    column->addSpacing(22);
    column->addLayout(cards);
    column->addSpacing(22);
    column->addWidget(plainLabel(Text::tr("Recent"), Role::Heading));
    column->addWidget(m_recent);
    column->addWidget(m_nothingRecent);
    column->addWidget(
        plainLabel(Text::tr("Drop a mesh, a character or a folder anywhere on this window."),
                   Role::Dim),
        0, Qt::AlignHCenter);
    (new QGridLayout(this))->addWidget(content, 0, 0, Qt::AlignCenter);
}

QWidget* StartPage::makeCard(const QString& actionId, const QString& icon, const QString& title,
                             const QString& detail)
{
    auto* card = new QPushButton;
    card->setObjectName("startCard");
    card->setAccessibleName(title);
    card->setAccessibleDescription(detail);
    card->setAutoDefault(false);
    card->setFixedHeight(128);
    card->setCursor(Qt::PointingHandCursor);
    connect(card, &QPushButton::clicked, this, [this, actionId] { m_workbench.trigger(actionId); });

    QLabel* detailLabel = plainLabel(detail, Role::Dim);
    detailLabel->setWordWrap(true);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 16, 12, 8);
    column->setSpacing(4);
    column->addWidget(picture(themedIcon(icon, theme::accent), 28, *this));
    column->addSpacing(6);
    column->addWidget(plainLabel(title, Role::Heading));
    column->addWidget(detailLabel);
    column->addStretch();
    return card;
}

void StartPage::makeRecentList()
{
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(Text::tr("Recent files"));
    m_recent->setColumnCount(3);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setAllColumnsShowFocus(true);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setColumnWidth(Name, 200);
    m_recent->header()->setStretchLastSection(false);
    m_recent->header()->setSectionResizeMode(Folder, QHeaderView::Stretch);
    m_recent->header()->setSectionResizeMode(News, QHeaderView::ResizeToContents);
    m_recent->hide(); // Only one of the two may count towards the window's least height.
    m_recent->setFixedHeight(recentHeight);
    m_nothingRecent->setFixedHeight(recentHeight);
    m_nothingRecent->setObjectName("nothingRecent");
    m_nothingRecent->setAttribute(Qt::WA_StyledBackground);

    const auto open = [this](const QTreeWidgetItem* item) {
        if (isVisible()) { // Not again for the second half of a double click.
            m_workbench.openPaths({item->data(0, Qt::UserRole).toString()});
        }
    };
    connect(m_recent, &QTreeWidget::itemClicked, this, open);
    connect(m_recent, &QTreeWidget::itemActivated, this, open);

    QAction* forget = m_recent->addAction(Text::tr("Remove from this list"));
    m_recent->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(forget, &QAction::triggered, this, [this] {
        if (const QTreeWidgetItem* item = m_recent->currentItem()) {
            removeRecentPath(item->data(0, Qt::UserRole).toString());
            listRecent();
        }
    });
}

void StartPage::listRecent()
{
    // By name alone: asking the disk could wait on a drive that has gone.
    m_recent->clear();
    for (const QString& path : recentPaths()) {
        const QFileInfo file(path);
        const bool isCharacter = path.endsWith(".mwchar", Qt::CaseInsensitive);
        auto* item =
            new QTreeWidgetItem(m_recent, {isCharacter ? file.completeBaseName() : file.fileName(),
                                           QDir::toNativeSeparators(file.path())});
        item->setIcon(0, themedIcon(isCharacter ? "file" : "cast"));
        item->setData(0, Qt::UserRole, path);
        item->setForeground(Folder, theme::dimText);
    }
    m_nothingRecent->hide();
    m_recent->setVisible(m_recent->topLevelItemCount() > 0);
    m_nothingRecent->setVisible(m_recent->topLevelItemCount() == 0);
    if (m_recent->topLevelItemCount() > 0) {
        showStandings();
    }
}

void StartPage::showStandings()
{
    const auto work = [this, paths = recentPaths()](const Progress& progress) -> Finish {
        std::vector<Standing> standings;
        for (const QString& path : paths) {
            progress.report(double(standings.size()) / double(paths.size()));
            standings.push_back(standingOf(path));
        }
        return [this, standings] {
            for (int row = 0; const Standing& standing : standings) {
                if (QTreeWidgetItem* item = m_recent->topLevelItem(row++)) {
                    item->setText(News, standing.text);
                    item->setTextAlignment(News, Qt::AlignRight | Qt::AlignVCenter);
                    item->setForeground(News,
                                        standing.needsAttention ? theme::warning : theme::dimText);
                }
            }
        };
    };
    m_workbench.runInBackground({.key = "start.standings", .aboutDocument = false}, work);
}

void StartPage::showEvent(QShowEvent*)
{
    listRecent();
}

} // namespace mw
