#include "core/paint/Trail.h"

#include "core/mask/Raster.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

float metresPerUv(const Surface& surface, std::uint32_t triangle)
{
    return std::sqrt(surface.area(triangle) /
                     std::max(std::abs(signedArea(surface.uvCorners(triangle))), 1e-12f));
}

/// Whether the layout has a triangle at this place in a copy of the mask, before wrapping.
bool hasSurfaceAt(const UvLayout& layout, glm::vec2 texel, glm::vec2 copy)
{
    return std::ranges::any_of(
        layout.fragments(layout.tiling().tileOf(glm::floor(texel))),
        [&](const Fragment& piece) { return glm::vec2(piece.wrap) == copy; });
}

} // namespace

void Trail::add(const StrokePoint& from, const StrokePoint& to)
{
    const auto isAlike = [&](const StrokePoint& point) {
        return point.radius == to.radius && point.strength == to.strength;
    };
    const bool continues =
        m_end && m_end->position == from.position && isAlike(*m_end) && isAlike(from);
    m_end = isAlike(from) ? std::optional(to) : std::nullopt;
    if (continues && !m_runs.empty() && m_runs.back().count < Sweep::mostPoints) {
        ++m_runs.back().count;
        m_points.push_back(to.position);
        return;
    }
    m_runs.push_back(
        {m_points.size(), 2, {from.radius, to.radius}, {from.strength, to.strength}, continues});
    m_points.insert(m_points.end(), {from.position, to.position});
}

void Trail::clear()
{
    m_points.clear();
    m_runs.clear();
}

std::span<const Sweep> Trail::sweeps(const Brush& brush)
{
    m_sweeps.clear();
    for (const Run& run : m_runs) {
        m_sweeps.push_back({std::span(m_points).subspan(run.first, run.count), run.radius,
                            glm::clamp(run.strength, 0.0f, 1.0f), brush.hardness, brush.pencil,
                            run.continues});
    }
    return m_sweeps;
}

UvTrails::UvTrails(const Character& character, int set, const Brush& brush)
    : m_character(character), m_set(set), m_brush(brush), m_trails(character.sets.size())
{
}

void UvTrails::add(const StrokePoint& from, const StrokePoint& to)
{
    addOn(m_set, from, to);
    if (!glm::any(m_brush.mirror.axes)) {
        return;
    }
    // A straight line's mirror image need not be straight in UV, nor on one island.
    const float spacing =
        std::max(to.radius / 2, 2.0f / float(m_character.sets[size_t(m_set)].size()));
    const int steps = int(std::min(glm::distance(from.position, to.position) / spacing, 1e4f)) + 1;
    for (int step = 1; step <= steps; ++step) {
        const float share = float(step) / float(steps);
        followTwins({glm::mix(from.position, to.position, share),
                     glm::mix(from.radius, to.radius, share),
                     glm::mix(from.strength, to.strength, share)});
    }
}

void UvTrails::addOn(int set, StrokePoint from, StrokePoint to)
{
    const UvLayout& layout = *m_character.sets[size_t(set)].layout;
    const auto size = float(layout.tiling().size);
    for (StrokePoint* point : {&from, &to}) {
        point->position = layout.tiling().toTexels(point->position);
        point->radius *= size;
        if (m_brush.pencil) {
            point->position = glm::floor(point->position) + 0.5f;
        }
    }
    of(set).add(from, to);
    // Outside the unit square, a line paints only where it is on UVs that really lie there.
    glm::vec2 done(0);
    for (const glm::vec2 end : {from.position, to.position}) {
        if (std::min(end.x, end.y) >= 0 && std::max(end.x, end.y) < size) {
            continue;
        }
        const glm::vec2 copy = glm::floor(end / size);
        if (copy != done && hasSurfaceAt(layout, end - copy * size, copy)) {
            of(set).add({from.position - copy * size, from.radius, from.strength},
                        {to.position - copy * size, to.radius, to.strength});
            done = copy;
        }
    }
}

void UvTrails::followTwins(const StrokePoint& point)
{
    const Surface& surface = *m_character.surface;
    const std::vector<std::uint32_t>& islandOf = surface.topology().islandOf;
    const auto here = m_character.sets[size_t(m_set)].layout->pointsAt(point.position);
    const std::vector<Twin> before = std::exchange(m_twins, {});
    if (here.empty()) {
        return;
    }
    const std::vector<SurfacePoint> twins = m_brush.mirror.twins(surface, here.front());
    for (const SurfacePoint& found : std::span(twins).subspan(1)) {
        const int set = m_character.setOfTriangle(found.triangle);
        if (!m_character.sets[size_t(set)].isActive()) {
            continue;
        }
        const float scale = metresPerUv(surface, here.front().triangle) /
                            std::max(metresPerUv(surface, found.triangle), 1e-12f);
        const Twin twin{
            found.triangle,
            {surface.uvAt(found), point.radius * std::clamp(scale, 0.25f, 4.0f), point.strength}};
        const auto previous = std::ranges::find_if(before, [&](const Twin& other) {
            const float texel = 1 / float(m_character.sets[size_t(set)].size());
            return islandOf[other.triangle] == islandOf[twin.triangle] &&
                   glm::distance(other.point.position, twin.point.position) <
                       std::max(2 * twin.point.radius, 8 * texel);
        });
        addOn(set, previous == before.end() ? twin.point : previous->point, twin.point);
        m_twins.push_back(twin);
    }
}

} // namespace mw
