#pragma once

#include "core/mask/TileGrid.h"

#include <cstdint>

namespace mw {

/// One byte for each texel of a tile.
struct Plane {
    std::array<std::uint8_t, tileArea> values;

    std::uint8_t operator[](int offset) const { return values[size_t(offset)]; }
    std::uint8_t& operator[](int offset) { return values[size_t(offset)]; }
    const std::uint8_t* data() const { return values.data(); }
    std::uint8_t* data() { return values.data(); }
    bool operator==(const Plane&) const = default;
};

using PlanePointer = std::shared_ptr<const Plane>;

/// A plane to be filled in; its bytes are not initialised.
std::shared_ptr<Plane> newPlane();
std::shared_ptr<Plane> copyOf(const Plane& plane);

/// The one plane, shared by everyone, that holds `value` everywhere. Flat tiles point to these,
/// so they take no storage and kernels need no second path for them.
const PlanePointer& flatPlane(std::uint8_t value);

/// Whether this is one of the shared flat planes. Takes no look at its bytes.
bool isFlat(const Plane& plane);

/// The shared flat plane if all bytes are equal, else the plane itself.
PlanePointer collapsed(PlanePointer plane);

/// How much of each texel a tool takes, 0..255. An empty tile is 0.
using Coverage = TileGrid<Plane>;

} // namespace mw
