#pragma once

#include "core/document/Character.h"

namespace mw {

/// All throw Error. `path` places the files that the character names relative to itself.
Character loadCharacter(const QString& path);
Character decodeCharacter(const QByteArray& bytes, const QString& path);
/// The same content gives the same bytes.
QByteArray encodeCharacter(const Snapshot& snapshot, const QString& path);
/// Writes the character alone, not its library.
void saveCharacter(const Snapshot& snapshot, const QString& path);

/// The character and its library.
Snapshot loadSnapshot(const QString& path);

} // namespace mw
