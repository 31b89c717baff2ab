#pragma once

#include "core/document/Character.h"

#include <QListWidget>

namespace mw {

class MaterialBalls;
class Workbench;

/// A share of 0..1 as a whole percentage that never rounds to none or all.
QString shareText(double share);

/// The library in slice order, in as many columns as fit. A click chooses a material, a drag moves
/// it, and its name, lock and solo can be changed in its row.
class MaterialList : public QListWidget {
    Q_OBJECT

public:
    /// Of the character's surface, 0..1, by the material that wins there.
    using Shares = std::map<MaterialId, double>;

    MaterialList(Workbench& workbench, const MaterialBalls& balls);

    void setShares(Shares shares);
    void renameCurrent();

    /// Where a row's switches are, in the viewport.
    QRect lockRect(int row) const;
    QRect soloRect(int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyboardSearch(const QString&) override {} // Letters and digits are shortcuts.

private:
    class RowDelegate;

    void refresh();
    bool hasColumns() const;
    /// The row that one dropped here would go before.
    int gapAt(QPoint position) const;
    bool pressSwitch(const QMouseEvent& event);
    QString describe(int row) const;

    Workbench& m_workbench;
    const MaterialBalls& m_balls;
    std::shared_ptr<const Library> m_library = std::make_shared<Library>();
    std::set<MaterialId> m_locked;
    Shares m_shares;
    int m_draggedRow = -1;
    QPoint m_pressedAt;
    int m_dropGap = -1; ///< The row that the dragged one would go before; -1 until it has moved.
};

} // namespace mw
