#pragma once

#include "ui/shell/Workbench.h"

#include <QMainWindow>

namespace mw {

/// The bars and docked panels around the painting views.
class PaintPage : public QMainWindow {
public:
    explicit PaintPage(Workbench& workbench);

    QToolBar& bar(Bar which) { return *m_bars[size_t(which)]; }
    void addPanel(const PanelInfo& info, QWidget* panel);
    void showPanel(const QString& id);

    /// Once every panel has been added: lays them out as the user left them.
    void restoreLayout();
    void saveLayout() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Panel {
        PanelInfo info;
        QDockWidget* dock = nullptr;
        QWidget* content = nullptr;
        bool putAway = false; ///< Hidden for now, though the user has it open.
    };

    void makeBars();
    void resetLayout();
    void resetSizes();
    void putAway(bool floatingOnly);
    void bringBack();
    void updateEnabled();
    void updateTitleBars();

    Workbench& m_workbench;
    std::array<QToolBar*, 4> m_bars{};
    std::vector<Panel> m_panels;
    QAction* m_hidePanels = nullptr;
    bool m_needsSizes = true;
};

} // namespace mw
