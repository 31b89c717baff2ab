#pragma once

#include "core/recovery/SafeSave.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>

#include <mutex>

namespace mw {

/// Keeps the latest state of one unsaved character on disk, in a folder of its own.
///
/// Each entry of the character's zip is a file named by its hash, and an index that is replaced
/// atomically lists them. So an edit costs only the layers that it changed, and a kill at any
/// moment leaves the state before it or the one after.
class Journal {
public:
    /// A name for a journal below `root` that no other has.
    static QString newFolder(const QString& root);

    /// Holds the folder against other editors. `onFailure` is called on the journal's own thread,
    /// once for each run of writes that fail.
    explicit Journal(QString folder, std::function<void(const Error&)> onFailure = {});
    /// Finishes writing. What was recorded stays on disk.
    ~Journal();

    /// Each returns at once. If the disk is busy, only the newest request is carried out.
    void record(Work work);
    void clear();

    void flush();

private:
    void submit(std::optional<Work> work);
    void carryOut();
    void write(const Work& work);
    void keepOnly(const QStringList& files) const;

    QString m_folder;
    std::function<void(const Error&)> m_onFailure;
    QLockFile m_lock;
    bool m_failing = false;

    std::mutex m_mutex; ///< Guards the next two.
    bool m_queued = false;
    std::optional<Work> m_next; ///< Unset to clear.
    QThreadPool m_thread;
};

struct AbandonedJournal {
    QString folder;
    QString name; ///< Of the character; empty if the index is unreadable.
    QDateTime time;
};

/// The journals below `root` that hold work and whose editor has gone, oldest first.
/// Removes those that hold none.
std::vector<AbandonedJournal> abandonedJournals(const QString& root);

/// Throws Error.
Work readJournal(const QString& folder);

} // namespace mw
