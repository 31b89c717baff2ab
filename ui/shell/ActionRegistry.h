#pragma once

#include "ui/shell/Workbench.h"

#include <QKeySequence>

class QMenuBar;

namespace mw {

bool holds(Needs needs, const EditorState& state);

/// Every command of the window: its place in the menus, its keys, and when it is enabled.
class ActionRegistry : public QObject {
public:
    struct Entry {
        ActionInfo info;
        QAction* action = nullptr;

        /// As the palette lists it, with its submenu: "Clean up: Grow".
        QString title() const;
        /// The title of its menu.
        QString category() const;
    };

    explicit ActionRegistry(Workbench& workbench);

    QAction* add(const ActionInfo& info, std::function<void()> run);
    QAction* find(const QString& id) const;
    /// In the order of the menus.
    const std::vector<Entry>& entries() const { return m_entries; }
    void fill(QMenuBar& bar) const;
    void updateEnabled();

    /// Remembered. Returns the titles of the actions that the keys were taken from.
    QStringList setShortcuts(const QString& id, const QList<QKeySequence>& keys);
    /// Goes back to the defaults, and returns the same.
    QStringList resetShortcuts(const QString& id);
    /// The default shortcuts, as Markdown.
    QString shortcutTable() const;

private:
    const Entry* entry(const QString& id) const;
    void remember(const Entry& entry, const QList<QKeySequence>& keys);

    Workbench& m_workbench;
    std::vector<Entry> m_entries;
};

/// As the user reads them: "Ctrl+Y, Ctrl+Shift+Z".
QString shortcutText(const QList<QKeySequence>& keys);

} // namespace mw
