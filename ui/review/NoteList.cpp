#include "ui/review/NoteList.h"

#include "core/review/ReviewFile.h"
#include "ui/review/Attention.h"
#include "ui/review/NoteDialog.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/tools/Toolbox.h"
#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mw {

NoteList::NoteList(LiveReview& live)
    : m_live(live),
      m_hint(plainLabel(tr("No notes yet. Take the Note tool and click the surface."), Role::Dim)),
      m_showResolved(new QCheckBox(tr("Show resolved"))),
      m_list(new QVBoxLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    m_hint->setWordWrap(true);
    column->addWidget(m_hint);
    column->addLayout(m_list);
    column->addWidget(m_showResolved);

    connect(m_showResolved, &QCheckBox::toggled, this, &NoteList::rebuild);
    connect(&live, &LiveReview::reviewChanged, this, &NoteList::rebuild);
    connect(&live, &LiveReview::noteSelected, this, &NoteList::rebuild);
    connect(&live.workbench().state(), &EditorState::reviewModeChanged, this, &NoteList::rebuild);
}

void NoteList::rebuild()
{
    const bool typing = qobject_cast<QLineEdit*>(QApplication::focusWidget()) &&
                        isAncestorOf(QApplication::focusWidget());
    clearLayout(*m_list);
    const std::vector<Note>& notes = m_live.review().notes;
    m_hint->setVisible(notes.empty());
    m_showResolved->setVisible(m_live.review().openNotes() < int(notes.size()));
    for (size_t index = 0; index < notes.size(); ++index) {
        const bool selected = notes[index].id == m_live.selectedNote();
        if (selected || !notes[index].isResolved() || m_showResolved->isChecked()) {
            Card* card = makeCard(index);
            m_list->addWidget(card);
            card->show();
            if (selected) {
                card->scrollIntoView();
            }
            if (selected && typing) {
                card->findChild<QLineEdit*>()->setFocus();
            }
        }
    }
}

Card* NoteList::makeCard(size_t index)
{
    const Note& note = m_live.review().notes[index];
    auto* card = new Card(note.isResolved() ? themedIcon("check", theme::success)
                                            : themedIcon("tool-note", theme::warning),
                          (note.edited.isValid() ? tr("#%1  %2, edited") : QString("#%1  %2"))
                              .arg(index + 1)
                              .arg(bylineOf(note)));
    card->setOnClick([this, index] { goTo(index); });
    card->setSelected(note.id == m_live.selectedNote());
    if (!note.text.isEmpty()) {
        card->addText(note.text);
    }
    if (!note.material.isNull()) {
        card->addDimText(tr("Should be %1.").arg(note.materialName));
    }
    if (m_live.anchors()[index].adrift) {
        card->addDimText(tr("The mesh has moved since; the pin shows the nearest surface."));
    }
    for (const Reply& reply : note.replies) {
        card->addDimText(bylineOf(reply, replyAction(reply)));
        if (!reply.text.isEmpty()) {
            card->addText(reply.text);
        }
    }
    addActions(*card, note);
    return card;
}

void NoteList::addActions(Card& card, const Note& note)
{
    const QUuid id = note.id;
    if (id == m_live.selectedNote()) {
        auto* field = new QLineEdit(m_drafts[id]);
        field->setAccessibleName(tr("Reply"));
        field->setPlaceholderText(tr("Reply, then press Enter"));
        connect(field, &QLineEdit::textChanged, this,
                [this, id](const QString& text) { m_drafts[id] = text; });
        connect(field, &QLineEdit::returnPressed, this, [this, id, field] {
            if (!field->text().trimmed().isEmpty()) {
                reply(id, field->text(), std::nullopt);
            }
        });
        card.addWidget(field);
    }
    const bool resolved = note.isResolved();
    if (!note.material.isNull() && !resolved) {
        card.addButton(tr("Apply %1").arg(note.materialName), [this, note] { apply(note); })
            ->setEnabled(m_live.workbench().state().canEdit());
    }
    card.addButton(resolved ? tr("Reopen") : tr("Resolve"),
                   [this, id, resolved] { reply(id, m_drafts[id], !resolved); });
    if (!resolved && note.author == reviewerName()) {
        card.addButton(tr("Edit…"), [this, note] { edit(note); });
    }
}

void NoteList::goTo(size_t index)
{
    const Note note = m_live.review().notes[index];
    const Character& character = m_live.workbench().state().document()->character();
    fly(Toolbox::of(m_live.workbench()).views().viewport(),
        carriedAlong(character, note).viewpoint);
    m_live.selectNote(note.id);
}

void NoteList::reply(const QUuid& note, const QString& text, std::optional<bool> resolves)
{
    const Reply reply{signedNow(reviewerName(), text), resolves};
    m_live.write(
        [note, reply](const QString& path) {
            updateReview(path, [&](Review& review) { review.reply(note, reply); });
        },
        [this, note] { m_drafts.erase(note); });
}

void NoteList::edit(Note note)
{
    const NoteAnswer answer = askForNote(m_live.workbench(), note);
    if (answer == NoteAnswer::Cancel) {
        return;
    }
    m_live.write([note, answer](const QString& path) {
        updateReview(path, [&](Review& review) {
            answer == NoteAnswer::Delete ? review.remove(note.id) : review.edit(note);
        });
    });
}

void NoteList::apply(const Note& note)
{
    Workbench& workbench = m_live.workbench();
    const QString label = tr("Apply %1").arg(note.materialName);
    if (workbench.edit(label, [&](Snapshot& snapshot) { applySuggestion(snapshot, note); })) {
        const std::vector<Note>& notes = m_live.review().notes;
        goTo(size_t(std::ranges::find(notes, note.id, &Note::id) - notes.begin()));
    }
}

} // namespace mw
