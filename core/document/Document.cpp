#include "core/document/Document.h"

#include "core/base/Error.h"

#include <QUndoStack>

namespace mw {
namespace {

constexpr int undoLimit = 500;

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, QString mergeKey)
        : QUndoCommand(label),
          m_document(document),
          m_before(document.m_committed),
          m_after(document.m_current),
          m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_mergeKey != m_mergeKey) {
            return false;
        }
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Snapshot m_before;
    Snapshot m_after;
    QString m_mergeKey;
};

Document::Document(Snapshot snapshot, QObject* parent)
    : QObject(parent),
      m_committed(std::move(snapshot)),
      m_current(m_committed),
      m_history(new QUndoStack(this))
{
    m_history->setUndoLimit(undoLimit);
}

const std::vector<BakedMask>& Document::masks()
{
    m_masks = bakeMasks(m_current, std::move(m_masks));
    return m_masks;
}

void Document::edit(const QString& label, const Edit& edit, const QString& mergeKey)
{
    refuseIfLocked();
    Snapshot edited = m_current;
    edit(edited);
    m_current = std::move(edited);
    commit(label, mergeKey);
}

void Document::editLibrary(const QString& label, const std::function<void(Library&)>& edit,
                           const QString& mergeKey)
{
    refuseIfLocked();
    Library edited = library();
    edit(edited);
    if (edited != library()) {
        m_current.library = std::make_shared<const Library>(std::move(edited));
        commit(label, mergeKey);
    }
}

void Document::preview(const Edit& edit)
{
    refuseIfLocked();
    try {
        edit(m_current);
    } catch (...) {
        cancel();
        throw;
    }
    emit changed();
}

void Document::commit(const QString& label, const QString& mergeKey)
{
    if (m_current != m_committed) {
        m_history->push(new Step(*this, label, mergeKey));
    }
}

void Document::cancel()
{
    m_current = m_committed;
    emit changed();
}

void Document::refuseIfLocked() const
{
    if (m_locked) {
        throw Error({}, tr("Review mode cannot change the character."),
                    tr("Turn review mode off to edit."));
    }
}

void Document::restore(const Snapshot& snapshot)
{
    m_committed = snapshot;
    m_current = snapshot;
    emit changed();
    emit settled();
}

} // namespace mw
