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

bool shareOnPurpose(const UvLayout& layout, const SurfacePoint& a, const SurfacePoint& b)
{
    const Surface& surface = layout.surface();
    const bool samePlace =
        glm::distance(a.position, b.position) <= surface.bounds().radius() * 0.002f;
    // A copy that was only moved across the middle lands near a reflection by chance.
    const bool mirrored = isFlipped(surface, a.triangle) != isFlipped(surface, b.triangle);
    return samePlace || areMirroredCopies(layout, a.triangle, b.triangle) ||
           (mirrored && coincideOrReflect(surface.bounds(), a.position, b.position));
}

/// A place on the surface at which the UVs are tested.
struct Probe {
    SurfacePoint point;
    int tile = 0;
    glm::vec2 at{0}; ///< Texels from the tile's corner.
    bool overlaps = false;

    std::pair<int, float> order() const { return {tile, at.x}; }
};

/// In order.
std::vector<Probe> probesOf(const UvLayout& layout)
{
    const Surface& surface = layout.surface();
    const Tiling& tiling = layout.tiling();
    std::vector<Probe> probes;
    for (const SurfacePoint& point : evenSamples(surface, layout.triangles(), sampleCount)) {
        if (!isDegenerate(layout, texelArea(layout, point.triangle))) {
            const glm::vec2 uv = surface.uvAt(point);
            const glm::ivec2 texel = tiling.texelAt(uv);
            probes.push_back({point, tiling.tileOf(texel),
                              glm::vec2(texel % tileSide) + glm::fract(tiling.toTexels(uv))});
        }
    }
    std::ranges::sort(probes, {}, &Probe::order);
    return probes;
}

/// Each triangle meets only the probes in its own columns, however many share a tile with it.
void testProbes(const UvLayout& layout, int tile, std::span<Probe> probes)
{
    for (const Fragment& fragment : layout.fragments(tile)) {
        const auto [a, b, c] = layout.cornersIn(tile, fragment);
        const auto [left, right] = std::minmax({a.x, b.x, c.x});
        const float whole = uvWinding(a, b, c);
        auto probe = std::ranges::lower_bound(probes, std::pair(tile, left), {}, &Probe::order);
        for (; whole != 0 && probe != probes.end() && probe->at.x <= right; ++probe) {
            if (probe->overlaps || probe->point.triangle == fragment.triangle) {
                continue;
            }
            const glm::vec2 at = probe->at;
            const glm::vec3 weights =
                glm::vec3(uvWinding(at, b, c), uvWinding(a, at, c), uvWinding(a, b, at)) / whole;
            if (glm::all(glm::greaterThan(weights, glm::vec3(0)))) {
                const auto [first, second, third] = layout.surface().corners(fragment.triangle);
                probe->overlaps = !shareOnPurpose(
                    layout, probe->point,
                    {fragment.triangle, weights, glm::mat3(first, second, third) * weights});
            }
        }
    }
}

} // namespace

void findOverlappingUvs(Inspection& inspection)
{
    const UvLayout& layout = inspection.layout();
    std::vector<Probe> probes = probesOf(layout);
    std::vector<std::span<Probe>> byTile;
    for (auto first = probes.begin(); first != probes.end(); first += std::ssize(byTile.back())) {
        byTile.emplace_back(
            first, std::ranges::upper_bound(first, probes.end(), first->tile, {}, &Probe::tile));
    }
    parallelFor(
        int(byTile.size()),
        [&](int index) {
            testProbes(layout, byTile[size_t(index)].front().tile, byTile[size_t(index)]);
        },
        16);
    const double share = double(std::ranges::count(probes, true, &Probe::overlaps)) / sampleCount;
    if (share < noticeableShare) {
        return;
    }
    std::set<std::uint32_t> triangles;
    for (const Probe& probe : probes) {
        if (probe.overlaps) {
            triangles.insert(probe.point.triangle);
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
