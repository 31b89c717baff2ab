#pragma once

#include <cstdint>
#include <functional>

class QIODevice;

namespace mw {

/// An image made a row at a time, so that it is never whole in memory.
template <class Sample>
struct Rows {
    int width = 0;
    int height = 0;
    int channels = 1; ///< 1, 3 or 4: grey, RGB or RGBA, interleaved.
    /// Writes row `y` (0 is the top). Called from several threads, in any order, and possibly more
    /// than once a row. What it throws reaches the writer's caller.
    std::function<void(int y, Sample* row)> fill;
};

// All are lossless, carry no colour tags, and give the same bytes for the same samples. A failed
// write is left on the device, where writeFile reports it.
void writePng(QIODevice& device, const Rows<std::uint8_t>& rows);
void writePng(QIODevice& device, const Rows<std::uint16_t>& rows);
/// Run-length coded, bottom row first.
void writeTga(QIODevice& device, const Rows<std::uint8_t>& rows);
/// 32-bit float with ZIP compression; grey is the channel Y. The device must be able to seek.
void writeExr(QIODevice& device, const Rows<float>& rows);

} // namespace mw
