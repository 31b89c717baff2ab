#pragma once

#include "core/review/Finding.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mw {

/// A character's status, who set it and why it is stale, with the buttons that change it.
class StatusBox : public QWidget {
    Q_OBJECT

public:
    StatusBox();

    void setReview(const Review& review, const QStringList& staleReasons, FindingCount findings);
    /// As its button does: an approval over errors or open notes asks first.
    void choose(ReviewStatus status);

signals:
    void chosen(mw::ReviewStatus status);

private:
    QLabel* m_dot;
    QLabel* m_standing;
    QLabel* m_byline;
    QLabel* m_stale;
    std::map<ReviewStatus, QPushButton*> m_buttons;
    QStringList m_objections;
};

} // namespace mw
