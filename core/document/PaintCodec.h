#pragma once

#include "core/mask/Tile.h"

#include <QByteArray>

#include <optional>

namespace mw {

/// A layer's tiles as a character file holds them. `materials` is materialsIn(paint).
QByteArray encodePaint(const Paint& paint, const std::vector<MaterialId>& materials);

/// Roughly the memory that decoding would take, in bytes, found without taking it.
qint64 decodedPaintSize(const QByteArray& bytes);

/// Unset if the bytes are damaged.
std::optional<Paint> decodePaint(const QByteArray& bytes, Tiling tiling,
                                 const std::vector<MaterialId>& materials);

} // namespace mw
