#pragma once

#include "core/review/Diff.h"
#include "ui/review/LiveReview.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QTimer;

namespace mw {

class Wipe;

/// What changed between an earlier state and the open character, kept up to date as it is painted.
class Comparison : public QWidget {
    Q_OBJECT

public:
    explicit Comparison(LiveReview& live);

    void compareWithApproved();
    /// Asks for the file.
    void compareWithFile();

private:
    void begin(const QString& label, const std::function<Snapshot()>& load);
    void end();
    void compare();
    void list();
    void light();

    LiveReview& m_live;
    Wipe* m_wipe;
    QTimer* m_pause;

    QLabel* m_heading;
    QListWidget* m_list;
    QCheckBox* m_lit;
    QCheckBox* m_wiped;

    std::optional<Snapshot> m_before;
    QString m_label;
    QUuid m_approval; ///< The latest that is known.
    Diff m_diff;
    std::vector<std::vector<Site>> m_sites; ///< For each change.
};

} // namespace mw
