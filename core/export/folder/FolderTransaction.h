#pragma once

#include <QDir>
#include <QLockFile>

namespace mw {

/// Replaces and removes files below a folder, all or none.
///
/// New files wait in a hidden folder that engines ignore. commit() writes a journal and renames
/// them into place, so a kill leaves each file whole, and the next transaction finishes the job.
/// All else is done before the journal, so the folder is a mix only for the renames themselves.
class FolderTransaction {
public:
    /// Creates the folder, and waits a few seconds for another export to it. Throws Error.
    explicit FolderTransaction(const QString& root);
    /// Without a commit, leaves no trace.
    ~FolderTransaction();
    Q_DISABLE_COPY_MOVE(FolderTransaction)

    /// Whether a commit to `root` began and has files left to move. Only reads. Throws Error.
    static bool isUnfinished(const QString& root);

    /// Where to write the next version of `path`. Paths are relative to the root.
    QString stagingFile(const QString& path) const;

    /// Removes `removals`, then moves `replacements` in, in order. Throws Error, having undone it.
    void commit(const QStringList& replacements, const QStringList& removals);

private:
    void makeFolders(const QString& folder);
    void removeMadeFolders();
    void finishInterrupted();
    void prepare(const QString& path);
    void replace(const QString& path);
    void remove(const QString& path);
    void restore(const QString& path);
    QString backupFile(const QString& path) const;

    QDir m_root;
    QDir m_staging;
    QLockFile m_lock;
    QStringList m_madeFolders; ///< Deepest first.
};

} // namespace mw
