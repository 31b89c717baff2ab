#include "core/export/folder/OutputFile.h"

#include "core/base/Files.h"
#include "core/image/Picture.h"

#include <QBuffer>
#include <QCache>
#include <QDirIterator>

#include <QCoreApplication>
#include <algorithm>
#include <mutex>

namespace mw {
namespace {

struct KnownHashes {
    std::mutex mutex;
    QCache<QString, QByteArray> byVersion{4096};
};

KnownHashes& knownHashes()
{
    static KnownHashes known;
    return known;
}

QString versionOf(const QString& path)
{
    return path + '\n' + fileStamp(path);
}

void remember(const QString& version, const QByteArray& hash)
{
    const std::scoped_lock lock(knownHashes().mutex);
    knownHashes().byVersion.insert(version, new QByteArray(hash));
}

} // namespace

QByteArray OutputFile::bytes() const
{
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    write(buffer);
    return buffer.data();
}

OutputFile fileOfBytes(const QString& path, const QByteArray& bytes)
{
    return {path, contentHash(bytes), [bytes](QIODevice& device) { device.write(bytes); }};
}

OutputFile generatedFile(const QString& path, std::function<QString()> make)
{
    return {path, recipeOf({templatesHash(), path.toUtf8()}),
            [make = std::move(make)](QIODevice& device) { device.write(make().toUtf8()); }};
}

QByteArray templatesHash()
{
    static const QByteArray hash = [] {
        QByteArrayList hashes;
        for (const char* folder : {":/shading", ":/engines"}) {
            for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                hashes.push_back(contentHash(readFile(file.next()).replace("\r", "")));
            }
        }
        std::ranges::sort(hashes);
        return contentHash(hashes.join());
    }();
    return hash;
}

QByteArray recipeOf(const QByteArrayList& ingredients)
{
    return contentHash(QCoreApplication::applicationVersion().toUtf8() + '\n' +
                       ingredients.join('\n'));
}

QByteArray hashOfFile(const QString& path)
{
    const QString version = versionOf(path);
    {
        const std::scoped_lock lock(knownHashes().mutex);
        if (const QByteArray* hash = knownHashes().byVersion.object(version)) {
            return *hash;
        }
    }
    const QByteArray hash = contentHash(readFile(path));
    remember(version, hash);
    return hash;
}

void rememberHash(const QString& path, const QByteArray& hash)
{
    remember(versionOf(path), hash);
}

} // namespace mw
