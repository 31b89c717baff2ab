#pragma once

#include <QWidget>

class QTreeWidget;

namespace mw {

class Workbench;

/// What the window shows with no character open: the ways to begin, and recent files.
class StartPage : public QWidget {
public:
    explicit StartPage(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCard(const QString& actionId, const QString& icon, const QString& title,
                      const QString& detail);
    void makeRecentList();
    void listRecent();
    /// Adds status and open notes to the list, once they are read.
    void showStandings();

    Workbench& m_workbench;
    QTreeWidget* m_recent;
    QWidget* m_nothingRecent;
};

} // namespace mw
