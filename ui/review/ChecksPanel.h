#pragma once

#include "ui/review/LiveReview.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace mw {

class Canvas;
class Card;

/// The open character's findings, each with the way to it, its fix, and a way to accept it.
class ChecksPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChecksPanel(LiveReview& live);

    /// Flies to the next site of the shown finding, or on to the next finding.
    void showNext();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void rebuild();
    Card* makeCard(size_t index);
    void show(size_t index);
    void showHighlight();
    void markSite(QPainter& painter, const Canvas& canvas) const;
    void fix(size_t index);
    void accept(const Finding& finding);

    LiveReview& m_live;
    QLabel* m_summary;
    QBoxLayout* m_list;
    std::vector<Card*> m_cards; ///< One for each finding.
    QStringList m_listed;       ///< What the cards say, so that they stay put while that holds.
    QString m_shown;            ///< The key of the finding that is lit, if one is.
    size_t m_site = 0;
};

} // namespace mw
