#pragma once

#include <QDir>
#include <QLockFile>

namespace mw {

/// Replaces and removes files below a folder, all or none.
///
/// New files wait in a hidden folder that engines ignore. commit() writes a journal and renames
/// them into place, so a kill leaves each file whole, and the next transaction finishes the job.
class FolderTransaction {
public:
    /// Creates the folder, and waits a few seconds for another export to it. Throws Error.
    explicit FolderTransaction(const QString& root);
    /// Without a commit, leaves no trace.
    ~FolderTransaction();
    Q_DISABLE_COPY_MOVE(FolderTransaction)

    /// Where to write the next version of `path`. Paths are relative to the root.
    QString stagingFile(const QString& path) const;

    /// Removes `removals`, then moves `replacements` in, in order. Throws Error, having undone it.
    void commit(const QStringList& replacements, const QStringList& removals);

private:
    void makeFolders(const QString& folder);
    void removeMadeFolders();
    void finishInterrupted();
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
