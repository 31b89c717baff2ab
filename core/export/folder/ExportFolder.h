#pragma once

#include "core/base/Progress.h"
#include "core/export/folder/FolderTransaction.h"
#include "core/export/folder/Manifest.h"
#include "core/export/folder/OutputFile.h"
#include <QSet>

namespace mw {

/// Brings a folder to hold the files that an export wants, touching only those that differ and
/// never one that its manifest does not list. Nothing changes before commit().
class ExportFolder {
public:
    struct Changes {
        QStringList written;
        QStringList removed;
        int unchanged = 0;
    };

    explicit ExportFolder(const QString& root);

    Manifest& manifest() { return m_manifest; }

    /// Makes those that are out of date, on all cores, and keeps nothing of them in memory.
    /// A path that was staged before is skipped. Throws Error.
    void stage(const std::vector<OutputFile>& files, const Progress& progress);

    /// Also removes what no owner in the manifest lists any more, unless someone has edited it.
    Changes commit();

private:
    struct Staged {
        Manifest::File record;
        bool differs = false;
    };

    Staged stageOne(const OutputFile& file) const;
    QByteArray writeStaged(const QString& path, const OutputFile::Writer& write) const;
    void checkReplaceable(const QString& path) const;
    QStringList dropOrphans();
    QString absolute(const QString& path) const { return m_root + '/' + path; }

    QString m_root;
    FolderTransaction m_transaction;
    Manifest m_manifest;
    QSet<QString> m_seen;
    Changes m_changes;
};

} // namespace mw
