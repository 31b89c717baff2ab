#pragma once

#include <cstdint>

namespace mw {

/// An import setting that an engine turns on by default, and that a mask must not have.
enum class ImportFault { None, Srgb, Bilinear, Mips, Compression };

struct WrongTexels {
    std::int64_t wrong = 0;
    std::int64_t total = 0; ///< Island texels.

    bool operator==(const WrongTexels&) const = default;
};

} // namespace mw
