#include "core/review/Review.h"

#include "core/base/Error.h"

#include <set>

namespace mw {
namespace {

template <class Item>
void unite(std::vector<Item>& ours, const std::vector<Item>& theirs)
{
    std::set<QUuid> known;
    for (const Item& item : ours) {
        known.insert(item.id);
    }
    const auto added = std::ptrdiff_t(ours.size());
    std::ranges::copy_if(theirs, std::back_inserter(ours),
                         [&](const Item& item) { return known.insert(item.id).second; });
    // Each side keeps its own order, which is right even where a clock was wrong.
    std::vector<Item> merged;
    for (auto a = ours.begin(), b = a + added; merged.size() < ours.size();) {
        const bool takeOurs = a != ours.begin() + added && (b == ours.end() || a->time <= b->time);
        merged.push_back(takeOurs ? *a++ : *b++);
    }
    ours = std::move(merged);
}

std::vector<Note>::iterator findNote(std::vector<Note>& notes, const QUuid& id)
{
    const auto found = std::ranges::find(notes, id, &Note::id);
    if (found == notes.end()) {
        throw Error({}, Text::tr("The note is no longer in the review file."),
                    Text::tr("Add a new note instead."));
    }
    return found;
}

void reword(Note& note, const Note& wording, const QDateTime& time)
{
    note.text = wording.text;
    note.material = wording.material;
    note.materialName = wording.materialName;
    note.edited = time;
}

} // namespace

Remark signedNow(const QString& author, const QString& text)
{
    return {QUuid::createUuid(), author, QDateTime::currentDateTimeUtc(), text.trimmed()};
}

QString replyAction(const Reply& reply)
{
    return !reply.resolves   ? QString()
           : *reply.resolves ? Text::tr("Resolved")
                             : Text::tr("Reopened");
}

bool Note::isResolved() const
{
    bool resolved = false;
    for (const Reply& reply : replies) {
        resolved = reply.resolves.value_or(resolved);
    }
    return resolved;
}

QStringList statusNames()
{
    return {"draft", "in-review", "changes-requested", "approved"};
}

QString statusLabel(ReviewStatus status)
{
    return QStringList{Text::tr("Draft"), Text::tr("In review"), Text::tr("Changes requested"),
                       Text::tr("Approved")}[int(status)];
}

const StatusChange* Review::lastApproval() const
{
    const auto found = std::find_if(history.rbegin(), history.rend(),
                                    [](const StatusChange& change) { return change.approval; });
    return found == history.rend() ? nullptr : &*found;
}

int Review::openNotes() const
{
    return int(std::ranges::count(notes, false, &Note::isResolved));
}

QString Review::owner() const
{
    if (!owners.empty()) {
        return owners.back().text;
    }
    const auto submitted =
        std::find_if(history.rbegin(), history.rend(), [](const StatusChange& change) {
            return change.status == ReviewStatus::InReview;
        });
    return submitted == history.rend() ? QString() : submitted->author;
}

void Review::reply(const QUuid& note, const Reply& reply)
{
    findNote(notes, note)->replies.push_back(reply);
}

void Review::edit(const Note& changed)
{
    reword(*findNote(notes, changed.id), changed, QDateTime::currentDateTimeUtc());
}

void Review::remove(const QUuid& note)
{
    const auto found = findNote(notes, note);
    if (!found->replies.empty()) {
        throw Error({}, Text::tr("Someone has replied to the note."),
                    Text::tr("Resolve it instead."));
    }
    notes.erase(found);
}

void Review::merge(const Review& other)
{
    for (Note& note : notes) {
        const auto theirs = std::ranges::find(other.notes, note.id, &Note::id);
        if (theirs != other.notes.end()) {
            unite(note.replies, theirs->replies);
            if (theirs->edited.isValid() &&
                (!note.edited.isValid() || theirs->edited > note.edited)) {
                reword(note, *theirs, theirs->edited);
            }
        }
    }
    unite(notes, other.notes);
    unite(history, other.history);
    unite(accepted, other.accepted);
    unite(owners, other.owners);
}

} // namespace mw
