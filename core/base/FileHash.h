#pragma once

#include <QByteArray>
#include <QString>

namespace mw {

/// Changes whenever the file does. Reads none of it.
QString fileStamp(const QString& path);

/// contentHash of the file, which is read again only once it has changed. Safe on any thread.
/// Throws Error.
QByteArray hashOfFile(const QString& path);
/// Spares hashOfFile the reading of a file that was just written.
void rememberHash(const QString& path, const QByteArray& hash);

} // namespace mw
