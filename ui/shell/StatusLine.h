#pragma once

#include <QStatusBar>
#include <QTimer>

#include <set>

class QHBoxLayout;
class QLabel;

namespace mw {

class EditorState;

/// Read-outs on the left; on the right a passing message, running work, and whether all is saved.
class StatusLine : public QStatusBar {
public:
    StatusLine(EditorState& state, QWidget* jobs);

    void addItem(QWidget* item, int order);
    void setItemsVisible(bool visible);
    /// Unlike showMessage(), leaves the read-outs in sight.
    void say(const QString& text);

private:
    QWidget* m_items;
    QHBoxLayout* m_row;
    std::multiset<int> m_orders;
    QLabel* m_message;
    QTimer m_expiry;
};

} // namespace mw
