#pragma once

#include <QTreeWidget>

namespace mw {

/// A flat list with no header, which shows part of the document and never changes itself: it asks
/// through its signals, and its owner fills it in again.
class RowList : public QTreeWidget {
    Q_OBJECT

public:
    /// `widths` has one entry a column; the one that is 0 stretches, and holds the name.
    explicit RowList(const QList<int>& widths);

    /// Rows are reused, so a click, a rename or the scroll position survives an update.
    void showRows(int count, int current,
                  const std::function<void(int row, QTreeWidgetItem&)>& fill);
    void renameCurrent();
    void allowReordering();

signals:
    void chosen(int row);
    void cellClicked(int row, int column);
    void renamed(int row, const QString& name);
    void moved(int from, int to);

protected:
    void dropEvent(QDropEvent* event) override;

private:
    int m_nameColumn;
    bool m_filling = false;
};

} // namespace mw
