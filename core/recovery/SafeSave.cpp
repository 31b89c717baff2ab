#include "core/recovery/SafeSave.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/library/LibraryFile.h"

namespace mw {

ChangedOnDisk::ChangedOnDisk(const QString& path)
    : Error(path, Text::tr("Someone else has changed this file, so it was not saved."),
            Text::tr("Look at their changes before you try again."))
{
}

QByteArray hashOnDisk(const QString& path)
{
    return QFileInfo::exists(path) ? contentHash(readFile(path)) : QByteArray();
}

QByteArray writeUnlessChanged(const QString& path, const QByteArray& bytes,
                              const QByteArray& expected)
{
    QByteArray hash = contentHash(bytes);
    const QByteArray found = hashOnDisk(path);
    if (found != hash) {
        if (!found.isEmpty() && found != expected) {
            throw ChangedOnDisk(path);
        }
        writeFile(path, bytes);
    }
    return hash;
}

LibraryVersion LibraryVersion::read(const QString& path)
{
    const QByteArray bytes = readFile(path, limits::jsonBytes);
    return {path, contentHash(bytes), std::make_shared<const Library>(decodeLibrary(bytes, path))};
}

} // namespace mw
