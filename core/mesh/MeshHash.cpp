#include "core/mesh/MeshHash.h"

#include "core/base/Error.h"
#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/image/SourceCache.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace mw {
namespace {

bool isGltf(const QString& path)
{
    return path.endsWith(".gltf", Qt::CaseInsensitive);
}

QStringList buffersOf(const QString& gltf)
{
    QStringList files;
    for (const QJsonValue buffer : QJsonDocument::fromJson(readFile(gltf))["buffers"].toArray()) {
        if (const QString uri = buffer["uri"].toString(); !uri.startsWith("data:")) {
            files.push_back(resolvedPath(QUrl::fromPercentEncoding(uri.toUtf8()), gltf));
        }
    }
    return files;
}

QStringList materialFilesOf(const QString& obj)
{
    // Assimp falls back on the one with the mesh's own name.
    QStringList files{obj.chopped(3) + "mtl"};
    const QByteArray text = readFile(obj);
    constexpr std::string_view keyword = "mtllib";
    const std::string_view all(text.data(), size_t(text.size()));
    for (size_t at = all.find(keyword); at != all.npos; at = all.find(keyword, at)) {
        at += keyword.size();
        const std::string_view name = all.substr(at, all.find('\n', at) - at);
        files.push_back(resolvedPath(QString::fromUtf8(name).trimmed(), obj));
    }
    return files;
}

QStringList companionsOf(const QString& path)
{
    static SourceCache<QStringList> cache(1024);
    const auto read = [&] {
        QStringList files = isGltf(path) ? buffersOf(path) : materialFilesOf(path);
        files.removeAll(QString());
        return files;
    };
    return isGltf(path) || path.endsWith(".obj", Qt::CaseInsensitive)
               ? *cache.get(fileStamp(path), read, [](const QStringList&) { return 1; })
               : QStringList();
}

} // namespace

QStringList meshFiles(const QString& path)
{
    QStringList files{path};
    try {
        files += companionsOf(path);
    } catch (const Error&) {
        return files; // Missing, or still locked by its writer.
    }
    files.removeDuplicates();
    return files;
}

QByteArray meshFileHash(const QString& path)
{
    QByteArray hash = hashOfFile(path);
    for (const QString& buffer : isGltf(path) ? companionsOf(path) : QStringList()) {
        if (QFileInfo(buffer).isFile()) {
            hash = contentHash(hash + hashOfFile(buffer));
        }
    }
    return hash;
}

} // namespace mw
