#pragma once

#include "ui/shell/ActionRegistry.h"

#include <QTreeWidget>

class QLineEdit;

namespace mw {

/// The commands, with their menus and keys, narrowed by a search field.
class CommandList : public QTreeWidget {
public:
    enum class Show { All, Enabled };

    CommandList(const ActionRegistry& actions, Show show);

    /// For the owner to lay out. Its Up and Down keys move through the list.
    QLineEdit* searchField() const { return m_search; }
    /// Null if nothing matches.
    const ActionRegistry::Entry* current() const;
    void updateShortcuts();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const ActionRegistry::Entry& entryOf(const QTreeWidgetItem& item) const;
    void fill();

    const ActionRegistry& m_actions;
    Show m_show;
    QLineEdit* m_search;
};

} // namespace mw
