#pragma once

#include "core/document/Character.h"

namespace mw {

/// All throw Error. `path` places the files that the character names relative to itself.
Character loadCharacter(const QString& path);
Character decodeCharacter(const QByteArray& bytes, const QString& path);
/// What is whole in a damaged file. A layer that is damaged comes back empty, and is named in
/// `losses`. Throws Error if the manifest or the mesh is beyond use.
Character salvageCharacter(const QString& path, QStringList& losses);
/// The same content gives the same bytes.
QByteArray encodeCharacter(const Snapshot& snapshot, const QString& path);
/// Writes the character alone, not its library.
void saveCharacter(const Snapshot& snapshot, const QString& path);

/// The character and its library.
Snapshot loadSnapshot(const QString& path);

} // namespace mw
