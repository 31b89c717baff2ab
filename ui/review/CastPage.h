#pragma once

#include "ui/review/CastFilter.h"

#include <QWidget>

class QAbstractItemView;
class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;
class QTabWidget;
class QTreeWidget;

namespace mw {

class CastDetail;

/// Everyone in a folder: as cards, as a matrix of materials, in a line-up, and audited.
class CastPage : public QWidget {
    Q_OBJECT

public:
    explicit CastPage(Workbench& workbench);

    /// Empty until one has been opened.
    const QString& folder() const { return m_model->folder(); }

    void open(const QString& folder);
    /// Opens the character that lies `step` places from the open one, as the list now stands.
    void openNeighbour(int step);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const std::vector<CastMember>& members() const { return m_model->members(); }
    QLayout* makeHeader();
    QWidget* makeLineUpTab();
    QAbstractItemView* listenTo(QAbstractItemView* view);
    void openForReview(const QString& path);
    void updateSummary();
    void updateSoloChoices();
    void updateLineUp();
    void updateAudit();

    Workbench& m_workbench;
    CastModel* m_model;
    CastFilter* m_filter;
    CastDetail* m_detail;
    QLabel* m_title;
    QLabel* m_summary;
    QTabWidget* m_tabs;
    QWidget* m_lineUpTab = nullptr;
    QComboBox* m_solo;
    QCheckBox* m_swatches;
    QSlider* m_turn;
    QTreeWidget* m_audit;
};

} // namespace mw
