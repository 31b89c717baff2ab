#pragma once

#include "ui/review/CastModel.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QStackedLayout;
class QToolButton;

namespace mw {

class StatusBox;
class Viewport;

/// One member of the cast beside the list: a view to turn, what is wrong, and its status to set.
class CastDetail : public QWidget {
    Q_OBJECT

public:
    CastDetail(Workbench& workbench, CastModel& model);

    /// With `solo` alone in colour; a null id marks unassigned surface. A row of -1 shows nobody.
    void showMember(int row, const std::optional<MaterialId>& solo = {});
    int row() const { return m_row; }
    /// Material colours in place of the real ones.
    void setSwatches(bool swatches);

signals:
    void openRequested(const QString& path);

private:
    QString facts() const;
    void describe();
    void lookAt(const Viewpoint& viewpoint);
    void load();
    void showChanges(const QStringList& lines);
    void setStatus(ReviewStatus status);
    void askForOwner();
    /// Runs `write` in the background, then reads the cast again.
    void write(const std::function<void()>& write);

    Workbench& m_workbench;
    CastModel& m_model;
    QStackedLayout* m_pages;
    QLabel* m_name;
    QLabel* m_facts;
    QToolButton* m_owner;
    Viewport* m_viewport;
    StatusBox* m_status;
    QBoxLayout* m_changes;
    QBoxLayout* m_cards;

    int m_row = -1;
    bool m_swatches = false;
    std::optional<MaterialId> m_solo;
    std::optional<glm::vec3> m_target; ///< Of the finding or note last clicked.
    QString m_shownPath;
    std::optional<Snapshot> m_shown; ///< What an approval from here vouches for.
};

} // namespace mw
