#include "core/review/checks/Inspection.h"

#include "core/base/Parallel.h"
#include "core/mesh/AreaSampling.h"
#include "core/mesh/Tangents.h"

namespace mw {
namespace {

/// Spread evenly over the surface, so the cost does not grow with the mask.
constexpr int sampleCount = 8192;

bool isFlipped(const Surface& surface, std::uint32_t triangle)
{
    const auto [a, b, c] = surface.uvCorners(triangle);
    return uvWinding(a, b, c) < 0;
}

/// Whether the two are one place, or reflections of each other in the plane of an axis.
bool coincideOrReflect(const Box& bounds, glm::vec3 a, glm::vec3 b)
{
    const float tolerance = bounds.radius() * 0.002f;
    const auto isNil = [&](glm::vec3 difference) {
        return glm::lessThan(glm::abs(difference), glm::vec3(tolerance));
    };
    const glm::bvec3 same = isNil(a - b);
    const glm::bvec3 reflected = isNil(a + b) || isNil(a + b - 2.0f * bounds.center());
    return glm::all(same || reflected);
}

/// Halves that were mirrored and then posed apart: one shape, wound the other way in UV.
bool areMirroredCopies(const UvLayout& layout, std::uint32_t a, std::uint32_t b)
{
    const Surface& surface = layout.surface();
    const auto alike = [](float x, float y, float share) { return std::abs(x - y) <= x * share; };
    return isFlipped(surface, a) != isFlipped(surface, b) &&
           alike(texelArea(layout, a), texelArea(layout, b), 0.01f) &&
           alike(surface.area(a), surface.area(b), 0.2f);
}

bool sharesByAccident(const UvLayout& layout, const SurfacePoint& point)
{
    const Surface& surface = layout.surface();
    const auto deliberate = [&](const SurfacePoint& other) {
        const bool samePlace =
            glm::distance(point.position, other.position) <= surface.bounds().radius() * 0.002f;
        // A copy that was only moved across the middle lands near a reflection by chance.
        const bool mirrored =
            isFlipped(surface, point.triangle) != isFlipped(surface, other.triangle);
        return samePlace || areMirroredCopies(layout, point.triangle, other.triangle) ||
               (mirrored && coincideOrReflect(surface.bounds(), point.position, other.position));
    };
    return !isDegenerate(layout, texelArea(layout, point.triangle)) &&
           !std::ranges::all_of(layout.pointsAt(surface.uvAt(point)), deliberate);
}

} // namespace

void findOverlappingUvs(Inspection& inspection)
{
    const UvLayout& layout = inspection.layout();
    const std::vector<SurfacePoint> samples =
        evenSamples(layout.surface(), layout.triangles(), sampleCount);
    std::vector<char> overlaps(samples.size());
    parallelFor(
        int(samples.size()),
        [&](int index) {
            overlaps[size_t(index)] = sharesByAccident(layout, samples[size_t(index)]);
        },
        256);
    const double share = double(std::ranges::count(overlaps, true)) / sampleCount;
    if (share < noticeableShare) {
        return;
    }
    std::set<std::uint32_t> triangles;
    for (size_t index = 0; index < samples.size(); ++index) {
        if (overlaps[index]) {
            triangles.insert(samples[index].triangle);
        }
    }
    inspection.report({.message = Text::tr("%1 of the surface shares its UVs with surface that is "
                                           "not its mirror image, so paint on one shows on the "
                                           "other. Separate them, or accept this if it is meant.")
                                      .arg(percentText(share)),
                       .amount = share},
                      {triangles.begin(), triangles.end()});
}

} // namespace mw
