#include "ui/shell/CommandList.h"

#include "ui/widgets/Theme.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace mw {
namespace {

enum Column { Title, Category, Keys, ColumnCount };

/// Lower is a better match; -1 is none. Every word must be somewhere.
int rank(const ActionRegistry::Entry& entry, const QString& query)
{
    const auto hasEveryWord = [words = query.split(' ', Qt::SkipEmptyParts)](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString title = entry.title();
    const QStringList all = {title, entry.category(), entry.info.help,
                             shortcutText(entry.action->shortcuts())};
    return title.startsWith(query, Qt::CaseInsensitive) ? 0
           : hasEveryWord(title)                        ? 1
           : hasEveryWord(all.join(' '))                ? 2
                                                        : -1;
}

} // namespace

CommandList::CommandList(const ActionRegistry& actions, Show show)
    : m_actions(actions), m_show(show), m_search(new QLineEdit)
{
    setAccessibleName(Text::tr("Commands"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Title, QHeaderView::Stretch);
    setColumnWidth(Category, 80);
    setColumnWidth(Keys, 150);

    m_search->setPlaceholderText(Text::tr("Search commands"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->addAction(themedIcon("search", theme::dimText), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &CommandList::fill);
    fill();
}

const ActionRegistry::Entry& CommandList::entryOf(const QTreeWidgetItem& item) const
{
    return m_actions.entries()[item.data(Title, Qt::UserRole).toUInt()];
}

const ActionRegistry::Entry* CommandList::current() const
{
    return currentItem() != nullptr ? &entryOf(*currentItem()) : nullptr;
}

void CommandList::fill()
{
    std::multimap<int, int> byRank;
    for (int index = 0; const ActionRegistry::Entry& entry : m_actions.entries()) {
        const int score = rank(entry, m_search->text().trimmed());
        if (score >= 0 && entry.action->isVisible() &&
            (m_show == Show::All || entry.action->isEnabled())) {
            byRank.emplace(score, index);
        }
        ++index;
    }
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    clear();
    for (const auto& [score, index] : byRank) {
        const ActionRegistry::Entry& entry = m_actions.entries()[size_t(index)];
        auto* item = new QTreeWidgetItem(this, {entry.title(), entry.category()});
        const QIcon icon =
            entry.action->isChecked() ? themedIcon("check", theme::accent) : entry.action->icon();
        item->setData(Title, Qt::UserRole, index);
        item->setIcon(Title, icon.isNull() ? QIcon(blank) : icon);
        item->setForeground(Category, theme::dimText);
        item->setTextAlignment(Keys, Qt::AlignRight | Qt::AlignVCenter);
    }
    updateShortcuts();
    setCurrentItem(topLevelItem(0));
}

void CommandList::updateShortcuts()
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem& item = *topLevelItem(row);
        item.setText(Keys, shortcutText(entryOf(item).action->shortcuts()));
    }
}

bool CommandList::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_search && event->type() == QEvent::KeyPress) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
                key->key())) {
            keyPressEvent(key);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace mw
