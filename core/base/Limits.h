#pragma once

#include <cstdint>

/// The largest input accepted. Readers check these before they allocate.
namespace mw::limits {

constexpr int imageSide = 16384; ///< Texels; masks too.
constexpr int slices = 128;
constexpr int triangles = 20'000'000;
constexpr int textureSets = 256;
constexpr int layers = 256; ///< In one texture set.
constexpr std::int64_t jsonBytes = 64 << 20;

} // namespace mw::limits
