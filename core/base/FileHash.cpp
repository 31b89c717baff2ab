#include "core/base/FileHash.h"

#include "core/base/Files.h"

#include <QCache>
#include <QDateTime>

#include <xxhash.h>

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

/// A piece at a time, since an array or a sculpt can be gigabytes.
QByteArray readHash(const QString& path)
{
    constexpr qint64 pieceBytes = 256 << 10;
    QFile file(path);
    if (file.size() > pieceBytes && file.open(QIODevice::ReadOnly)) {
        const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                             XXH3_freeState);
        XXH3_128bits_reset(state.get());
        std::vector<char> piece(pieceBytes);
        qint64 size = 0;
        while ((size = file.read(piece.data(), pieceBytes)) > 0) {
            XXH3_128bits_update(state.get(), piece.data(), size_t(size));
        }
        if (size == 0) {
            XXH128_canonical_t hash;
            XXH128_canonicalFromHash(&hash, XXH3_128bits_digest(state.get()));
            return QByteArrayView(hash.digest, sizeof hash.digest).toByteArray().toHex();
        }
    }
    return contentHash(readFile(path)); // Which also says what is wrong with it.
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
    const QByteArray hash = readHash(path);
    remember(stamp, hash);
    return hash;
}

void rememberHash(const QString& path, const QByteArray& hash)
{
    remember(fileStamp(path), hash);
}

} // namespace mw
