#pragma once

#include "core/image/Image.h"

namespace mw {

class UvLayout;

/// Black along the set's UV seams, hard edges and outer edges, and white a little way from them.
/// It holds the surface together where the two sides would move apart. It must be sampled
/// bilinearly and repeating, with no mips, compression or sRGB.
GreyImage makeDampingMap(const UvLayout& layout);

constexpr int dampingMapSize = 1024;

} // namespace mw
