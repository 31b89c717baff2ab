#include "core/mask/Plane.h"

#include <cstring>

namespace mw {
namespace {

/// On a cache line, so that no vector straddles two.
struct alignas(64) AlignedPlane : Plane {};

alignas(64) std::array<Plane, 256> flatPlanes; // Filled by the first flatPlane().

thread_local bool isThreadEnding = false;

/// Plane arithmetic makes and drops temporaries all the time; each thread reuses its last few.
struct SparePlanes {
    static constexpr size_t capacity = 64;
    std::vector<std::unique_ptr<AlignedPlane>> planes;

    ~SparePlanes() { isThreadEnding = true; }
};
thread_local SparePlanes spare;

void recycle(AlignedPlane* plane)
{
    std::unique_ptr<AlignedPlane> owned(plane);
    if (!isThreadEnding && spare.planes.size() < SparePlanes::capacity) {
        spare.planes.push_back(std::move(owned));
    }
}

} // namespace

std::shared_ptr<Plane> newPlane()
{
    if (spare.planes.empty()) {
        return {new AlignedPlane, recycle};
    }
    AlignedPlane* plane = spare.planes.back().release();
    spare.planes.pop_back();
    return {plane, recycle};
}

std::shared_ptr<Plane> copyOf(const Plane& plane)
{
    auto copy = newPlane();
    *copy = plane;
    return copy;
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
