#pragma once

#include <cstdint>

namespace mw {

/// The middle of the slice's bucket, as 16-bit and float masks hold it.
double sliceMidpoint(int slice, int sliceCount);

/// The 8-bit level nearest the midpoint that both floor(v * N) and round(v * (N - 1)) read as
/// `slice`; the higher on a tie.
std::uint8_t sliceGrey(int slice, int sliceCount);

/// The slice that our shaders read from an 8-bit level.
int sliceFromGrey(int grey, int sliceCount);

} // namespace mw
