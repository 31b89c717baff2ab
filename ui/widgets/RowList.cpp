#include "ui/widgets/RowList.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace mw {

RowList::RowList(const QList<int>& widths) : m_nameColumn(int(widths.indexOf(0)))
{
    setColumnCount(int(widths.size()));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumHeight(46);
    header()->setMinimumSectionSize(16);
    header()->setStretchLastSection(false);
    for (int column = 0; column < widths.size(); ++column) {
        setColumnWidth(column, widths[column]);
    }
    header()->setSectionResizeMode(m_nameColumn, QHeaderView::Stretch);

    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!m_filling && item != nullptr) {
            emit chosen(indexOfTopLevelItem(item));
        }
    });
    connect(this, &QTreeWidget::clicked, this,
            [this](const QModelIndex& cell) { emit cellClicked(cell.row(), cell.column()); });
    connect(this, &QTreeWidget::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == m_nameColumn) {
            renameCurrent();
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!m_filling) {
            emit renamed(indexOfTopLevelItem(item), item->text(m_nameColumn).simplified());
        }
    });
}

void RowList::showRows(int count, int current,
                       const std::function<void(int, QTreeWidgetItem&)>& fill)
{
    const QScopedValueRollback filling(m_filling, true);
    while (topLevelItemCount() > count) {
        delete topLevelItem(count);
    }
    for (int row = 0; row < count; ++row) {
        QTreeWidgetItem* item =
            row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                       Qt::ItemIsDragEnabled);
        fill(row, *item);
    }
    if (currentItem() != topLevelItem(current) || selectedItems().isEmpty()) {
        setCurrentItem(topLevelItem(current), m_nameColumn);
    }
}

void RowList::renameCurrent()
{
    editItem(currentItem(), m_nameColumn);
}

void RowList::allowReordering()
{
    setDragDropMode(InternalMove);
}

void RowList::dropEvent(QDropEvent* event)
{
    const int from = currentIndex().row();
    const QModelIndex target = indexAt(event->position().toPoint());
    const int gap =
        !target.isValid()
            ? topLevelItemCount()
            : target.row() + int(event->position().y() > visualRect(target).center().y());
    // Refused, or Qt would go on to remove the dragged row.
    event->ignore();
    QDragLeaveEvent leave;
    dragLeaveEvent(&leave);
    emit moved(from, gap > from ? gap - 1 : gap);
}

} // namespace mw
