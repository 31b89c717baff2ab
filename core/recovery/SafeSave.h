#pragma once

#include "core/base/Error.h"
#include "core/document/Character.h"

namespace mw {

/// Someone else wrote the file after it was read here.
class ChangedOnDisk : public Error {
public:
    explicit ChangedOnDisk(const QString& path);
};

/// The contentHash of the file; empty if there is none. Throws Error.
QByteArray hashOnDisk(const QString& path);

/// As writeFile, but throws ChangedOnDisk rather than replace a file whose hash is not `expected`.
/// A file that already holds the bytes is left alone. Returns their hash.
QByteArray writeUnlessChanged(const QString& path, const QByteArray& bytes,
                              const QByteArray& expected);

/// A library's file at one moment.
struct LibraryVersion {
    QString path;
    QByteArray hash;                        ///< Empty if the file was missing or unreadable.
    std::shared_ptr<const Library> library; ///< Null if it is yet to be written.

    /// Throws Error.
    static LibraryVersion read(const QString& path);
};

/// A character being edited, and the files that it set out from.
struct Work {
    Snapshot snapshot;
    QString name;
    QString path;        ///< The character's file, or where its first save should offer to put it.
    QByteArray fileHash; ///< Of that file as last read or written; empty before the first save.
    LibraryVersion libraryBase; ///< What the snapshot's library is an edit of.
};

} // namespace mw
