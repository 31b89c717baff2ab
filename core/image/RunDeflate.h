#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>

namespace mw {

/// Deflates `bytes`, looking for nothing but runs of texels `period` bytes wide (8 at most), which
/// is all that a filtered mask has to offer and can be done at about the speed of memory.
///
/// The result is one block that is not the last and ends on a whole byte, so bands of an image can
/// be packed apart, on any thread, and joined. General compressors cannot do that cheaply.
QByteArray deflateRuns(std::span<const std::uint8_t> bytes, int period);

/// The empty last block that ends a stream of such blocks.
QByteArray finalDeflateBlock();

} // namespace mw
