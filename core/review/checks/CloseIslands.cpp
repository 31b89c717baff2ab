#include "core/review/checks/Inspection.h"

namespace mw {
namespace {

/// Texels between outlines. Any nearer, and a smooth border reads the other island's texels.
constexpr float leastGap = 1;

struct Edge {
    glm::vec2 from;
    glm::vec2 to;
    std::uint32_t triangle = 0;
    std::uint32_t island = 0;
    std::array<glm::vec3, 2> ends; ///< In space.

    float left() const { return std::min(from.x, to.x); }
    float right() const { return std::max(from.x, to.x); }
    float top() const { return std::min(from.y, to.y); }
    float bottom() const { return std::max(from.y, to.y); }

    /// How far along it, 0..1, it comes nearest to the point.
    float nearestShare(glm::vec2 point) const
    {
        const glm::vec2 along = to - from;
        const float share =
            glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-12f);
        return std::clamp(share, 0.0f, 1.0f);
    }
    float distanceTo(glm::vec2 point) const
    {
        return glm::distance(point, glm::mix(from, to, nearestShare(point)));
    }
};

/// For edges that do not cross. Those that do belong to islands that overlap.
float gapBetween(const Edge& a, const Edge& b)
{
    return std::min(
        {a.distanceTo(b.from), a.distanceTo(b.to), b.distanceTo(a.from), b.distanceTo(a.to)});
}

/// The islands' outlines in texels, each moved into the mask by whole wraps.
std::vector<Edge> outlinesOf(const UvLayout& layout)
{
    const Surface& surface = layout.surface();
    const Topology& topology = surface.topology();
    const auto size = float(layout.tiling().size);
    std::vector<Edge> edges;
    for (const std::uint32_t triangle : layout.triangles()) {
        if (topology.seams[triangle] == 0 || isDegenerate(layout, texelArea(layout, triangle))) {
            continue;
        }
        const std::array<glm::vec2, 3> uvs = surface.uvCorners(triangle);
        const std::array<glm::vec3, 3> corners = surface.corners(triangle);
        const glm::vec2 wrap = glm::floor((uvs[0] + uvs[1] + uvs[2]) / 3.0f);
        for (size_t side = 0; side < 3; ++side) {
            if (topology.seams[triangle] >> side & 1) {
                edges.push_back({(uvs[side] - wrap) * size,
                                 (uvs[(side + 1) % 3] - wrap) * size,
                                 triangle,
                                 topology.islandOf[triangle],
                                 {corners[side], corners[(side + 1) % 3]}});
            }
        }
    }
    return edges;
}

/// Two halves of a seam that the modeller left open: what bleeds across belongs there anyway.
bool meetInSpace(const UvLayout& layout, const Edge& a, const Edge& b)
{
    const Surface& surface = layout.surface();
    const float metresPerTexel =
        std::sqrt(surface.area(a.triangle) / texelArea(layout, a.triangle));
    const auto meets = [&](const Edge& one, const Edge& other, size_t end) {
        const glm::vec2 corner = end == 0 ? one.from : one.to;
        const glm::vec3 opposite =
            glm::mix(other.ends[0], other.ends[1], other.nearestShare(corner));
        return other.distanceTo(corner) < leastGap &&
               glm::distance(one.ends[end], opposite) < 4 * leastGap * metresPerTexel;
    };
    return meets(a, b, 0) || meets(a, b, 1) || meets(b, a, 0) || meets(b, a, 1);
}

using IslandPair = std::pair<std::uint32_t, std::uint32_t>;

/// Islands that lie on others share texels whatever the gap, which is for another check to say.
class Stacking {
public:
    explicit Stacking(const UvLayout& layout) : m_layout(layout) {}

    void lookUnder(const Edge& edge)
    {
        if (m_seen.insert(edge.triangle).second) {
            const Surface& surface = m_layout.surface();
            const glm::vec2 centre = surface.uvAt({edge.triangle, glm::vec3(1.0f / 3)});
            for (const SurfacePoint& point : m_layout.pointsAt(centre)) {
                const std::uint32_t other = surface.topology().islandOf[point.triangle];
                if (other != edge.island) {
                    m_stacked.insert({edge.island, other});
                }
            }
        }
    }
    bool isStacked(const IslandPair& islands) const
    {
        return m_stacked.contains(islands.first) && m_stacked.contains(islands.second);
    }

private:
    const UvLayout& m_layout;
    std::set<std::uint32_t> m_seen;
    std::set<std::uint32_t> m_stacked;
};

} // namespace

void findCloseIslands(Inspection& inspection)
{
    std::vector<Edge> edges = outlinesOf(inspection.layout());
    std::ranges::sort(edges, {}, &Edge::left);
    Stacking stacking(inspection.layout());
    std::map<IslandPair, std::set<std::uint32_t>> close;
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        for (auto b = a + 1; b != edges.end() && b->left() < a->right() + leastGap; ++b) {
            if (a->island == b->island || b->top() >= a->bottom() + leastGap ||
                a->top() >= b->bottom() + leastGap || gapBetween(*a, *b) >= leastGap ||
                meetInSpace(inspection.layout(), *a, *b)) {
                continue;
            }
            stacking.lookUnder(*a);
            stacking.lookUnder(*b);
            const IslandPair pair = std::minmax(a->island, b->island);
            if (!stacking.isStacked(pair)) {
                close[pair].insert({a->triangle, b->triangle});
            }
        }
    }
    std::set<std::uint32_t> islands;
    std::set<std::uint32_t> triangles;
    for (const auto& [pair, along] : close) {
        if (!stacking.isStacked(pair)) {
            islands.insert({pair.first, pair.second});
            triangles.insert(along.begin(), along.end());
        }
    }
    if (islands.empty()) {
        return;
    }
    inspection.report({.message = Text::tr("%1 islands are less than a texel apart in a mask of "
                                           "%2, so their materials bleed into each other. Space "
                                           "them out, or enlarge the mask.")
                                      .arg(islands.size())
                                      .arg(inspection.set().size()),
                       .amount = double(islands.size())},
                      {triangles.begin(), triangles.end()});
}

} // namespace mw
