#pragma once

#include <QByteArray>
#include <QString>

namespace mw {

/// Stands for a mesh's file, and for the buffers that a .gltf keeps beside itself. Throws Error.
QByteArray meshFileHash(const QString& path);

} // namespace mw
