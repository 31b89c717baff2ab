#include "core/library/SliceCode.h"

#include <algorithm>

namespace mw {

double sliceMidpoint(int slice, int sliceCount)
{
    return (slice + 0.5) / sliceCount;
}

std::uint8_t sliceGrey(int slice, int sliceCount)
{
    // In whole numbers, so that ties are exact. One of the two levels around the midpoint fits.
    const int midpoint = 255 * (2 * slice + 1); // over 2N
    const int below = midpoint / (2 * sliceCount);
    const bool aboveIsNearer = midpoint % (2 * sliceCount) >= sliceCount;
    const int nearer = aboveIsNearer ? below + 1 : below;
    const int farther = aboveIsNearer ? below : below + 1;
    const int byRounding = (2 * nearer * (sliceCount - 1) + 255) / 510;
    const bool fits = byRounding == slice && sliceFromGrey(nearer, sliceCount) == slice;
    return std::uint8_t(fits ? nearer : farther);
}

int sliceFromGrey(int grey, int sliceCount)
{
    return std::min(grey * sliceCount / 255, sliceCount - 1);
}

} // namespace mw
