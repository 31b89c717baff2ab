#pragma once

#include "core/library/Library.h"

namespace mw {

/// All throw Error. `path` places the maps, which the file names relative to itself.
Library loadLibrary(const QString& path);
Library decodeLibrary(const QByteArray& bytes, const QString& path);
QByteArray encodeLibrary(const Library& library, const QString& path);
void saveLibrary(const Library& library, const QString& path);

class JsonReader;

/// The keys that a material has in the file, other than its id and name: the maps, the green
/// convention, the swatch and every option.
QStringList materialKeys();
/// Sets those of them that `json` has.
void applyMaterialKeys(Material& material, const JsonReader& json);

} // namespace mw
