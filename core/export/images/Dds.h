#pragma once

#include "core/library/DetailArrays.h"

class QIODevice;

namespace mw {

/// The values are DXGI's, all UNORM: shaders linearise the colour array themselves.
enum class DdsFormat { Rgba8 = 28, R8 = 61, Bc1 = 71, Bc3 = 77, Bc4 = 80, Bc5 = 83 };

/// A 2D texture array with a DX10 header, and every mip.
void writeDds(QIODevice& device, const DetailArray& array, DdsFormat format);

} // namespace mw
