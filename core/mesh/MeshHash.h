#pragma once

#include <QByteArray>
#include <QStringList>

namespace mw {

/// The mesh's file, then those in which it says that it keeps its buffers or materials. Some may
/// not exist. Reads the mesh again only once it has changed.
QStringList meshFiles(const QString& path);

/// Stands for a mesh's file, and for the buffers that a .gltf keeps beside itself. For any other
/// file it is hashOfFile. Throws Error.
QByteArray meshFileHash(const QString& path);

} // namespace mw
