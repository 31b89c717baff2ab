#pragma once

#include "core/document/BakedMask.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace mw {

/// The snapshot being edited, and its history. Belongs to one thread; other threads take copies.
///
/// An edit is any function of a snapshot. Views keep the snapshot or mask that they last drew and
/// compare it with the current one, so an edit never has to say what it touched.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Snapshot&)>;

    explicit Document(Snapshot snapshot, QObject* parent = nullptr);

    const Snapshot& snapshot() const { return m_current; }
    const Character& character() const { return m_current.character; }
    const Library& library() const { return *m_current.library; }
    /// The snapshot without the gesture in progress.
    const Snapshot& committed() const { return m_committed; }
    /// One for each set, brought up to date by this call.
    const std::vector<BakedMask>& masks();
    /// Spares masks() the work, if these were baked on another thread for the edit to come.
    void adoptMasks(std::vector<BakedMask> masks) { m_masks = std::move(masks); }

    /// One undo step, unless nothing changes. If `edit` throws, nothing does. Successive edits
    /// with the same non-empty `mergeKey` are one step, as for the turns of a spin box.
    void edit(const QString& label, const Edit& edit, const QString& mergeKey = {});
    void editLibrary(const QString& label, const std::function<void(Library&)>& edit,
                     const QString& mergeKey = {});

    /// A gesture: any number of previews, then a commit that makes them one step, or a cancel.
    void preview(const Edit& edit);
    void commit(const QString& label, const QString& mergeKey = {});
    void cancel();

    /// While locked, every edit and preview throws Error.
    void setLocked(bool locked) { m_locked = locked; }

    QUndoStack& history() { return *m_history; }

signals:
    /// After every edit, preview, undo and redo.
    void changed();
    /// As changed(), but not for previews.
    void settled();

private:
    class Step;
    void refuseIfLocked() const;
    void restore(const Snapshot& snapshot);

    Snapshot m_committed;
    Snapshot m_current;
    std::vector<BakedMask> m_masks;
    QUndoStack* m_history;
    bool m_locked = false;
};

} // namespace mw
