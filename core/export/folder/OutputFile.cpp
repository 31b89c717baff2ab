#include "core/export/folder/OutputFile.h"

#include "core/base/Files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDirIterator>

#include <algorithm>

namespace mw {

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

} // namespace mw
