#include "ui/tools/FillCatch.h"

namespace mw {

bool FillCatch::has(const Hit& hit) const
{
    const auto found = flooded.find(hit.set);
    if (found == flooded.end()) {
        return std::ranges::binary_search(triangles, hit.point.triangle);
    }
    const Coverage& coverage = found->second;
    const glm::ivec2 texel = coverage.tiling().texelAt(hit.uv);
    const Plane* plane = coverage.at(coverage.tiling().tileOf(texel));
    return plane && (*plane)[Tiling::offsetOf(texel)] >= 128;
}

void FillCatch::add(const Surface& surface, const Hit& hit, const FillRule& rule)
{
    constexpr size_t mostWalkedAtOnce = 100'000; // Triangles: about 7 ms.
    if (!takesTriangles(rule.by) ||
        (rule.by == FillBy::Angle && surface.mesh().triangles.size() > mostWalkedAtOnce)) {
        waiting.push_back(hit);
        return;
    }
    std::vector<std::uint32_t> both;
    std::ranges::set_union(triangles, fillTriangles(surface, hit.point, rule),
                           std::back_inserter(both));
    triangles = std::move(both);
}

void FillCatch::flood(const Snapshot& snapshot, const FillRule& rule)
{
    for (const Hit& hit : std::exchange(waiting, {})) {
        if (!has(hit)) {
            flooded = united(flooded, fillRegion(snapshot, hit.point, rule));
        }
    }
}

Region FillCatch::region(const Snapshot& snapshot, const FillRule& rule) const
{
    if (!triangles.empty()) {
        return triangleRegion(snapshot.character, triangles);
    }
    FillCatch whole = *this;
    whole.flood(snapshot, rule);
    return whole.flooded;
}

} // namespace mw
