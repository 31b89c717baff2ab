#include "core/base/Files.h"

#include "core/base/Error.h"

#include <QSaveFile>

#include <xxhash.h>

namespace mw {

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.exists()) {
        throw Error(path, Text::tr("There is no such file."), Text::tr("Check the path."));
    }
    if (!QFileInfo(path).isFile()) {
        throw Error(path, Text::tr("This is not a file."), Text::tr("Name a file instead."));
    }
    if (file.size() > maxBytes) {
        throw Error(path, Text::tr("The file is over the limit of %1 MB.").arg(maxBytes >> 20),
                    Text::tr("Check that it is the right file."));
    }
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Error(path, Text::tr("The file cannot be read (%1).").arg(file.errorString()),
                    Text::tr("Check its permissions."));
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    const QFileInfo info(path);
    if (!info.dir().exists()) {
        throw Error(path, Text::tr("The folder does not exist."),
                    Text::tr("Create it, or save somewhere else."));
    }
    // By the file's own flag, which version control sets and an administrator could override.
    if (info.exists() && !info.permission(QFile::WriteOwner)) {
        throw Error(path, Text::tr("The file is read-only."),
                    Text::tr("Check it out of version control, or save under another name."));
    }
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // Qt 6.4's commit() does not report a failure of its own last flush.
        if (file.flush() && file.commit()) {
            return;
        }
    }
    throw Error(path, Text::tr("The file cannot be written (%1).").arg(file.errorString()),
                Text::tr("Check the disk's free space and permissions, or save somewhere else."));
}

void refuseToOverwrite(const QString& path)
{
    if (QFileInfo::exists(path)) {
        throw Error(path, Text::tr("The file already exists."),
                    Text::tr("Choose another name, or delete it first."));
    }
}

bool namesFile(const QString& path)
{
    return !path.isEmpty() && !path.startsWith('*');
}

QString storedPath(const QString& path, const QString& owner)
{
    return namesFile(path) ? QFileInfo(owner).absoluteDir().relativeFilePath(path) : path;
}

QString resolvedPath(const QString& stored, const QString& owner)
{
    if (!namesFile(stored)) {
        return stored;
    }
    const QString forward = QString(stored).replace('\\', '/');
    return QDir::cleanPath(QFileInfo(owner).absoluteDir().absoluteFilePath(forward));
}

QString absolutePath(const QString& path)
{
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QByteArray contentHash(QByteArrayView bytes)
{
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits(bytes.data(), size_t(bytes.size())));
    return QByteArrayView(hash.digest, sizeof hash.digest).toByteArray().toHex();
}

} // namespace mw
