#pragma once

#include "core/image/Image.h"

#include <QByteArray>
#include <QString>

namespace mw {

/// Reads PNG, JPEG, TGA, TIFF, PSD, WebP or EXR with its stored values: no gamma or profile is
/// applied. Grey fills R, G and B; a missing alpha is opaque. Throws Error.
Rgba8Image readRgba8(const QString& path);
/// The same for a file held in memory. `name` is for messages.
Rgba8Image decodeRgba8(const QByteArray& bytes, const QString& name);

/// Lossless, with no colour chunks; the same texels give the same bytes.
QByteArray encodePng(const Rgba8Image& image);
QByteArray encodePng(const GreyImage& image);

} // namespace mw
