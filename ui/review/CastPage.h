#pragma once

#include "ui/review/CastFilter.h"

#include <QWidget>

class QAbstractItemView;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;
class QTreeWidget;

namespace mw {

class CastDetail;
class LineUpTab;

/// Everyone in a folder: as cards, as a matrix of materials, in a line-up, and audited.
class CastPage : public QWidget {
    Q_OBJECT

public:
    explicit CastPage(Workbench& workbench);

    /// Empty until one has been opened.
    const QString& folder() const { return m_model->folder(); }

    void open(const QString& folder);
    /// The characters that can be opened, as the list now stands.
    QStringList listedPaths() const;
    /// Opens the character that lies `step` places from the open one in that list.
    void openNeighbour(int step);

protected:
    bool event(QEvent* event) override;

private:
    const std::vector<CastMember>& members() const { return m_model->members(); }
    QLayout* makeHeader();
    QWidget* makeTabCorner();
    QAbstractItemView* adopt(QAbstractItemView* view);
    void addHint(QAbstractItemView& view);
    void openForReview(const QString& path);
    void updateSummary();
    void editLibrary();
    void updateAudit();

    Workbench& m_workbench;
    CastModel* m_model;
    CastFilter* m_filter;
    CastDetail* m_detail;
    QLabel* m_title;
    QLabel* m_summary;
    QTabWidget* m_tabs;
    QLineEdit* m_search;
    QComboBox* m_shown;
    LineUpTab* m_lineUp = nullptr;
    QTreeWidget* m_audit;
};

} // namespace mw
