#include "core/base/FileHash.h"

#include "core/base/Files.h"

#include <QCache>
#include <QDateTime>

#include <mutex>

namespace mw {
namespace {

struct KnownHashes {
    std::mutex mutex;
    QCache<QString, QByteArray> byStamp{16384};
};

KnownHashes& knownHashes()
{
    static KnownHashes known;
    return known;
}

void remember(const QString& stamp, const QByteArray& hash)
{
    const std::scoped_lock lock(knownHashes().mutex);
    knownHashes().byStamp.insert(stamp, new QByteArray(hash));
}

} // namespace

QString fileStamp(const QString& path)
{
    const QFileInfo info(path);
    return QString("%1 %2 %3 ")
               .arg(info.size())
               .arg(info.lastModified().toMSecsSinceEpoch())
               .arg(info.metadataChangeTime().toMSecsSinceEpoch()) +
           path;
}

QByteArray hashOfFile(const QString& path)
{
    const QString stamp = fileStamp(path);
    {
        const std::scoped_lock lock(knownHashes().mutex);
        if (const QByteArray* hash = knownHashes().byStamp.object(stamp)) {
            return *hash;
        }
    }
    const QByteArray hash = contentHash(readFile(path));
    remember(stamp, hash);
    return hash;
}

void rememberHash(const QString& path, const QByteArray& hash)
{
    remember(fileStamp(path), hash);
}

} // namespace mw
