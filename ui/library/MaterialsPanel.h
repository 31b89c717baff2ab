#pragma once

#include "ui/library/MaterialList.h"

class QBoxLayout;
class QLabel;
class QMenu;

namespace mw {

/// The library: its materials, their greys and shares, and the buttons that change it.
class MaterialsPanel : public QWidget {
    Q_OBJECT

public:
    /// The library's actions must have been added.
    MaterialsPanel(Workbench& workbench, const MaterialBalls& balls);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons();
    QMenu* makeMenu(const QStringList& actionIds);
    void refresh();
    void measureShares();
    void showShares(const MaterialList::Shares& shares);

    Workbench& m_workbench;
    MaterialList* m_list;
    QWidget* m_emptyHint;
    QLabel* m_summary;
    QBoxLayout* m_footer;
    std::vector<Paint> m_measured; ///< The composites that the shares are of.
    std::weak_ptr<const Surface> m_measuredSurface;
    double m_unassigned = 0;
};

} // namespace mw
