#pragma once

#include "core/document/Character.h"

#include <map>

namespace mw {

/// Every picture file that the character or its library names, once each.
QStringList textureFiles(const Snapshot& snapshot);

/// For each of `lost`, a picture of its name in or near `folder`, if there is one.
std::map<QString, QString> findTextures(const QStringList& lost, const QString& folder);

/// Replaces paths, from key to value, wherever they are used.
void relinkTextures(Snapshot& snapshot, const std::map<QString, QString>& moves);

} // namespace mw
