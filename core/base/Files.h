#pragma once

#include <QByteArray>
#include <QDir>
#include <QString>

#include <functional>
#include <limits>

namespace mw {

/// Also reads resources (":/..."). Throws Error.
QByteArray readFile(const QString& path, qint64 maxBytes = std::numeric_limits<qint64>::max());

/// Replaces the file atomically: it ends up whole, or as it was. Throws Error.
void writeFile(const QString& path, const QByteArray& bytes);
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// Throws Error if `path` exists.
void refuseToOverwrite(const QString& path);

/// False for an empty path, and for the '*' that starts the name of an image inside a mesh.
bool namesFile(const QString& path);

/// Paths are absolute in memory, and relative with forward slashes in the file `owner`.
/// What names no file stays as it is.
QString storedPath(const QString& path, const QString& owner);
QString resolvedPath(const QString& stored, const QString& owner);
QString absolutePath(const QString& path);

/// 32 hex digits that stand for the bytes. Fast; not proof against forgery.
QByteArray contentHash(QByteArrayView bytes);

} // namespace mw
