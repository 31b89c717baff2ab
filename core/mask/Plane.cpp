#include "core/mask/Plane.h"

#include <cstring>

namespace mw {
namespace {

std::array<Plane, 256> flatPlanes; // Filled by the first flatPlane().

} // namespace

std::shared_ptr<Plane> newPlane()
{
    return std::make_shared_for_overwrite<Plane>();
}

const PlanePointer& flatPlane(std::uint8_t value)
{
    static const auto pointers = [] {
        std::array<PlanePointer, 256> result;
        for (size_t level = 0; level < result.size(); ++level) {
            flatPlanes[level].values.fill(std::uint8_t(level));
            // With no owner, copying the pointer counts no references.
            result[level] = PlanePointer(PlanePointer(), &flatPlanes[level]);
        }
        return result;
    }();
    return pointers[value];
}

bool isFlat(const Plane& plane)
{
    return &plane == &flatPlanes[plane[0]];
}

PlanePointer collapsed(PlanePointer plane)
{
    const PlanePointer& flat = flatPlane((*plane)[0]);
    if (plane == flat || std::memcmp(plane->data(), flat->data(), tileArea) == 0) {
        return flat;
    }
    return plane;
}

} // namespace mw
