#include "core/mesh/MeshHash.h"

#include "core/base/Files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace mw {

QByteArray meshFileHash(const QString& path)
{
    const QByteArray bytes = readFile(path);
    QByteArray hash = contentHash(bytes);
    if (path.endsWith(".gltf", Qt::CaseInsensitive)) {
        for (const QJsonValue buffer : QJsonDocument::fromJson(bytes)["buffers"].toArray()) {
            const QString name = QUrl::fromPercentEncoding(buffer["uri"].toString().toUtf8());
            if (const QString file = resolvedPath(name, path); QFileInfo(file).isFile()) {
                hash = contentHash(hash + contentHash(readFile(file)));
            }
        }
    }
    return hash;
}

} // namespace mw
