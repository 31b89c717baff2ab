#pragma once

#include "core/library/Library.h"

#include <QJsonObject>

namespace mw {

/// What `info` and `export` print of a library: `slices`, `slice_size`, and `materials`, a list of
/// `id`, `name`, `slice`, `value` and `swatch`. It holds no paths.
QJsonObject libraryInfo(const Library& library);

/// What its texture arrays take, with mips.
qint64 uncompressedArrayBytes(const Library& library);

} // namespace mw
