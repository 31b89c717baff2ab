#pragma once

#include "core/document/Character.h"

#include <map>

namespace mw {

/// Every picture file that the character or its library names, once each.
QStringList textureFiles(const Snapshot& snapshot);

/// The mesh's file, and those of its name that hold its buffers or materials. Some may not exist.
QStringList meshFiles(const Character& character);

/// For each of `lost`, a picture of its name in or near `folder`, if there is one.
std::map<QString, QString> findTextures(const QStringList& lost, const QString& folder);

/// Replaces paths, from key to value, wherever they are used.
void relinkTextures(Snapshot& snapshot, const std::map<QString, QString>& moves);

} // namespace mw
