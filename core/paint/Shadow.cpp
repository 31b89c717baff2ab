#include "core/paint/Shadow.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/paint/Shadow.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

std::uint64_t insidePlanes(const std::array<glm::vec4, 4>& planes, const TexelPositions& texels,
                           int row)
{
    const hn::CappedTag<float, tileSide> tag;
    std::uint64_t result = 0;
    for (size_t column = 0; column < tileSide; column += Lanes(tag)) {
        const size_t at = size_t(row) * tileSide + column;
        const auto x = LoadU(tag, texels.x + at);
        const auto y = LoadU(tag, texels.y + at);
        const auto z = LoadU(tag, texels.z + at);
        const auto depthIn = [&](const glm::vec4& plane) HWY_ATTR {
            return MulAdd(
                x, Set(tag, plane.x),
                MulAdd(y, Set(tag, plane.y), MulAdd(z, Set(tag, plane.z), Set(tag, plane.w))));
        };
        const auto least = Min(Min(depthIn(planes[0]), depthIn(planes[1])),
                               Min(depthIn(planes[2]), depthIn(planes[3])));
        std::uint64_t bits = 0;
        StoreMaskBits(tag, Gt(least, Zero(tag)), reinterpret_cast<std::uint8_t*>(&bits));
        result |= bits << column;
    }
    return result;
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw {

HWY_EXPORT(insidePlanes);

Shadow::Shadow(const Triangle& corners, bool perspective, float clearance) : m_corners(corners)
{
    const auto toEye = [&](glm::vec3 from) { return perspective ? -from : glm::vec3(0, 0, 1); };
    const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float facing = glm::sign(glm::dot(normal, toEye(corners[0])));
    for (size_t side = 0; side < 3; ++side) {
        const glm::vec3 from = corners[side];
        const glm::vec3 inwards = facing * glm::cross(toEye(from), corners[(side + 1) % 3] - from);
        m_planes[side] = {inwards, -glm::dot(inwards, from)};
    }
    const glm::vec3 start = corners[0] - glm::normalize(toEye(corners[0])) * clearance;
    m_planes[3] = {-facing * normal, facing * glm::dot(normal, start)};
}

bool Shadow::covers(glm::vec3 point) const
{
    return std::ranges::all_of(
        m_planes, [&](const glm::vec4& plane) { return glm::dot(plane, glm::vec4(point, 1)) > 0; });
}

std::uint64_t Shadow::coveredInRow(const TexelPositions& texels, int row) const
{
    return HWY_DYNAMIC_DISPATCH(insidePlanes)(m_planes, texels, row);
}

bool Shadow::joins(const Shadow& other) const
{
    return std::ranges::find_first_of(m_corners, other.m_corners) != m_corners.end();
}

} // namespace mw
#endif
