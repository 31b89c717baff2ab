#include "ui/shell/ActionRegistry.h"

#include "ui/widgets/Theme.h"

#include <QAction>
#include <QMenuBar>
#include <QSettings>

namespace mw {
namespace {

QString menuTitle(Menu menu)
{
    const QStringList titles = {Text::tr("Other"),     Text::tr("&File"),  Text::tr("&Edit"),
                                Text::tr("Sele&ct"),   Text::tr("&Paint"), Text::tr("&Layer"),
                                Text::tr("&Material"), Text::tr("Mes&h"),  Text::tr("&View"),
                                Text::tr("&Review"),   Text::tr("Help")};
    return titles[int(menu)];
}

QList<QKeySequence> parseKeys(const QString& text)
{
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

QString settingsKey(const QString& id)
{
    return "shortcuts/" + id;
}

QString withoutMarks(QString text)
{
    return text.remove('&').remove(u'…');
}

void updateToolTip(QAction& action, const QString& help)
{
    QString tip = QString("<b>%1</b>&nbsp;&nbsp;<span style='color:%2'>%3</span>")
                      .arg(withoutMarks(action.text()).toHtmlEscaped(), theme::dimText.name(),
                           shortcutText(action.shortcuts()).toHtmlEscaped());
    tip = "<p style='white-space:pre; margin:0'>" + tip + "</p>" + help.toHtmlEscaped();
    action.setToolTip(tip);
}

} // namespace

bool holds(Needs needs, const EditorState& state)
{
    return needs == Needs::Nothing ||
           (needs == Needs::Document ? state.document() != nullptr : state.canEdit());
}

QString shortcutText(const QList<QKeySequence>& keys)
{
    return QKeySequence::listToString(keys, QKeySequence::NativeText).replace("; ", ", ");
}

QString ActionRegistry::Entry::title() const
{
    const char* joint = info.submenu.endsWith('?') ? " " : ": ";
    return withoutMarks(info.submenu.isEmpty() ? info.text : info.submenu + joint + info.text);
}

QString ActionRegistry::Entry::category() const
{
    return withoutMarks(menuTitle(info.menu));
}

ActionRegistry::ActionRegistry(Workbench& workbench) : m_workbench(workbench)
{
    for (const auto signal :
         {&EditorState::settled, &EditorState::saved, &EditorState::modifiedChanged,
          &EditorState::reviewModeChanged, &EditorState::activeSetChanged,
          &EditorState::materialChanged, &EditorState::soloChanged, &EditorState::highlightsChanged,
          &EditorState::viewSettingsChanged}) {
        connect(&workbench.state(), signal, this, &ActionRegistry::updateEnabled);
    }
}

QAction* ActionRegistry::add(const ActionInfo& info, std::function<void()> run)
{
    auto* action = new QAction(info.text, m_workbench.window());
    action->setObjectName(info.id);
    action->setCheckable(info.checkable);
    action->setStatusTip(info.help);
    action->setShortcuts(
        parseKeys(QSettings().value(settingsKey(info.id), info.shortcut).toString()));
    action->setEnabled(holds(info.needs, m_workbench.state()));
    if (!info.icon.isEmpty()) {
        action->setIcon(themedIcon(info.icon));
    }
    updateToolTip(*action, info.help);
    connect(action, &QAction::changed, this,
            [action, help = info.help] { updateToolTip(*action, help); });
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        if (run) {
            m_workbench.guard(run);
        }
        updateEnabled();
    });
    m_workbench.window()->addAction(action);

    const auto place = [](const Entry& entry) {
        return std::tuple(entry.info.menu == Menu::None, entry.info.menu, entry.info.section);
    };
    const Entry added{info, action};
    m_entries.insert(std::ranges::upper_bound(m_entries, place(added), {}, place), added);
    return action;
}

const ActionRegistry::Entry* ActionRegistry::entry(const QString& id) const
{
    const auto found =
        std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.info.id; });
    return found == m_entries.end() ? nullptr : &*found;
}

QAction* ActionRegistry::find(const QString& id) const
{
    const Entry* found = entry(id);
    return found != nullptr ? found->action : nullptr;
}

void ActionRegistry::fill(QMenuBar& bar) const
{
    std::map<std::pair<Menu, QString>, QMenu*> menus;
    std::map<QMenu*, int> lastSection;
    const auto startSection = [&](QMenu* menu, int section) {
        if (std::exchange(lastSection[menu], section) != section && !menu->isEmpty()) {
            menu->addSeparator();
        }
    };
    for (const auto& [info, action] : m_entries) {
        if (info.menu == Menu::None) {
            continue;
        }
        QMenu*& top = menus[{info.menu, {}}];
        if (top == nullptr) {
            top = bar.addMenu(menuTitle(info.menu));
            connect(top, &QMenu::aboutToShow, this, &ActionRegistry::updateEnabled);
        }
        QMenu*& menu = menus[{info.menu, info.submenu}];
        if (menu == nullptr) {
            startSection(top, info.section);
            menu = top->addMenu(info.submenu);
        }
        startSection(menu, info.section);
        menu->addAction(action);
    }
}

void ActionRegistry::updateEnabled()
{
    for (const auto& [info, action] : m_entries) {
        action->setEnabled(holds(info.needs, m_workbench.state()) &&
                           (!info.enabled || info.enabled()));
    }
}

QStringList ActionRegistry::setShortcuts(const QString& id, const QList<QKeySequence>& keys)
{
    QStringList losers;
    for (const Entry& entry : m_entries) {
        QList<QKeySequence> own = entry.action->shortcuts();
        if (entry.info.id == id) {
            remember(entry, keys);
        } else if (own.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            remember(entry, own);
            losers.push_back(entry.title());
        }
    }
    return losers;
}

QStringList ActionRegistry::resetShortcuts(const QString& id)
{
    return setShortcuts(id, parseKeys(entry(id)->info.shortcut));
}

void ActionRegistry::remember(const Entry& entry, const QList<QKeySequence>& keys)
{
    entry.action->setShortcuts(keys);
    if (keys == parseKeys(entry.info.shortcut)) {
        QSettings().remove(settingsKey(entry.info.id));
    } else {
        QSettings().setValue(settingsKey(entry.info.id), QKeySequence::listToString(keys));
    }
}

QString ActionRegistry::shortcutTable() const
{
    QString table = "| Menu | Command | Keys |\n|---|---|---|\n";
    for (const Entry& entry : m_entries) {
        if (!entry.info.shortcut.isEmpty()) {
            table += QString("| %1 | %2 | `%3` |\n")
                         .arg(entry.category(), entry.title(),
                              QString(entry.info.shortcut).replace("; ", "` or `"));
        }
    }
    return table;
}

} // namespace mw
