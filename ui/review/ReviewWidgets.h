#pragma once

#include "core/review/Review.h"

#include <QColor>
#include <QFrame>

#include <functional>

class QBoxLayout;
class QPushButton;

namespace mw {

struct CastMember;
struct Finding;

/// The name that signs this user's notes; at first, that of their account.
QString reviewerName();
void setReviewerName(const QString& name);

QColor standingColor(ReviewStatus status, bool stale);
QColor standingColor(const CastMember& member);

QIcon iconOf(const Finding& finding);

/// "Resolved · ada · 3 Jan 14:05".
QString bylineOf(const Remark& remark, const QString& action = {});

/// One finding or one note in a panel.
class Card : public QFrame {
public:
    Card(const QIcon& icon, const QString& title);

    void addText(const QString& text);
    void addDimText(const QString& text);
    void addWidget(QWidget* widget);
    /// Buttons share one row.
    QPushButton* addButton(const QString& text, const std::function<void()>& run);
    void setOnClick(std::function<void()> run);
    void setSelected(bool selected);
    void scrollIntoView();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_column;
    QBoxLayout* m_buttons = nullptr;
    std::function<void()> m_onClick;
    bool m_selected = false;
};

/// Hides every widget of the layout now, and destroys it once its handlers have returned.
void clearLayout(QBoxLayout& layout);

} // namespace mw
