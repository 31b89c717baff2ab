#pragma once

#include "ui/review/LiveReview.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace mw {

class Card;

/// The open character's notes as threads. The selected one takes a reply.
class NoteList : public QWidget {
    Q_OBJECT

public:
    explicit NoteList(LiveReview& live);

private:
    void rebuild();
    Card* makeCard(size_t index);
    void addActions(Card& card, const Note& note);
    void goTo(size_t index);
    void reply(const QUuid& note, const QString& text, std::optional<bool> resolves);
    void apply(const Note& note);
    void edit(Note note);

    LiveReview& m_live;
    QLabel* m_hint;
    QCheckBox* m_showResolved;
    QBoxLayout* m_list;
    std::map<QUuid, QString> m_drafts; ///< Replies being typed, which outlive a rebuild.
};

} // namespace mw
