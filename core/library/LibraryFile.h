#pragma once

#include "core/library/Library.h"

namespace mw {

/// All throw Error. `path` places the maps, which the file names relative to itself.
Library loadLibrary(const QString& path);
Library decodeLibrary(const QByteArray& bytes, const QString& path);
QByteArray encodeLibrary(const Library& library, const QString& path);
void saveLibrary(const Library& library, const QString& path);

} // namespace mw
