#include "core/mesh/Topology.h"

#include "core/mesh/Weld.h"

#include <algorithm>
#include <span>

namespace mw {
namespace {

/// The edge from one corner of a triangle to the next, filed under its lower welded vertex.
struct HalfEdge {
    std::uint32_t higherVertex = 0;
    std::uint32_t corner = 0; ///< 3 * triangle + the corner that it starts at.

    std::uint32_t triangle() const { return corner / 3; }
    int side() const { return int(corner % 3); }
    auto operator<=>(const HalfEdge&) const = default;
};

class TopologyBuilder {
public:
    TopologyBuilder(const Mesh& mesh, int uvChannel)
        : m_mesh(mesh),
          m_uvs(mesh.uvSets[size_t(uvChannel)]),
          m_welded(firstWithSameKey(mesh.positions.size(),
                                    [&](size_t vertex) { return mesh.positions[vertex] + 0.0f; })),
          m_islands(mesh.triangles.size()),
          m_shells(mesh.triangles.size())
    {
        m_result.neighbours.assign(mesh.triangles.size(), glm::ivec3(-1));
        m_result.seams.assign(mesh.triangles.size(), 0b111);
    }

    Topology build()
    {
        std::vector<std::uint32_t> ends(m_welded.size() + 1);
        forEachEdge([&](std::uint32_t lower, HalfEdge) { ++ends[lower + 1]; });
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        std::vector<HalfEdge> edges(ends.back());
        forEachEdge([&](std::uint32_t lower, HalfEdge edge) { edges[ends[lower]++] = edge; });

        auto from = edges.begin();
        for (const std::uint32_t end : ends) {
            const auto last = edges.begin() + end;
            std::sort(from, last);
            while (from != last) {
                const auto to = std::find_if(from, last, [&](const HalfEdge& edge) {
                    return edge.higherVertex != from->higherVertex;
                });
                pairUp({from, to});
                from = to;
            }
        }
        m_result.islandCount = m_islands.number(m_result.islandOf);
        m_result.shellCount = m_shells.number(m_result.shellOf);
        return std::move(m_result);
    }

private:
    glm::uvec2 verticesOf(HalfEdge edge) const
    {
        const glm::uvec3 at = m_mesh.triangles[edge.triangle()];
        return {at[edge.side()], at[(edge.side() + 1) % 3]};
    }

    template <class Visit>
    void forEachEdge(const Visit& visit) const
    {
        for (std::uint32_t corner = 0; corner < m_mesh.triangles.size() * 3; ++corner) {
            const glm::uvec2 ends = verticesOf({0, corner});
            const auto [lower, higher] = std::minmax(m_welded[ends.x], m_welded[ends.y]);
            if (lower != higher) {
                visit(lower, HalfEdge{higher, corner});
            }
        }
    }

    bool runOpposite(HalfEdge a, HalfEdge b) const
    {
        return m_welded[verticesOf(a).x] == m_welded[verticesOf(b).y];
    }

    bool samePart(HalfEdge a, HalfEdge b) const
    {
        return m_mesh.partOf[a.triangle()] == m_mesh.partOf[b.triangle()];
    }

    bool joinedInUv(HalfEdge a, HalfEdge b) const
    {
        const glm::uvec2 p = verticesOf(a);
        const glm::uvec2 q = verticesOf(b);
        const int start = runOpposite(a, b) ? 1 : 0;
        return m_mesh.materialOf[a.triangle()] == m_mesh.materialOf[b.triangle()] &&
               m_uvs[p.x] == m_uvs[q[start]] && m_uvs[p.y] == m_uvs[q[1 - start]];
    }

    /// Which partner to prefer where more than two triangles meet, as on two-sided cloth.
    int affinity(HalfEdge a, HalfEdge b) const
    {
        const bool shareVertices = verticesOf(a).x == verticesOf(b).y;
        return joinedInUv(a, b) * 8 + samePart(a, b) * 4 + runOpposite(a, b) * 2 + shareVertices;
    }

    bool isFree(HalfEdge edge) const
    {
        return m_result.neighbours[edge.triangle()][edge.side()] < 0;
    }

    void pairUp(std::span<const HalfEdge> coincident)
    {
        // Keeps a heap of duplicates on one edge from taking quadratic time.
        constexpr size_t reach = 8;
        for (size_t index = 0; index + 1 < coincident.size(); ++index) {
            const HalfEdge edge = coincident[index];
            const HalfEdge* best = nullptr;
            const auto later = coincident.subspan(index + 1);
            for (const HalfEdge& other : later.first(std::min(reach, later.size()))) {
                if (other.triangle() == edge.triangle()) {
                    continue;
                }
                if (samePart(edge, other)) {
                    m_shells.join(edge.triangle(), other.triangle());
                }
                if (isFree(other) && (!best || affinity(edge, other) > affinity(edge, *best))) {
                    best = &other;
                }
            }
            if (best && isFree(edge)) {
                link(edge, *best);
            }
        }
    }

    void link(HalfEdge a, HalfEdge b)
    {
        m_result.neighbours[a.triangle()][a.side()] = int(b.triangle());
        m_result.neighbours[b.triangle()][b.side()] = int(a.triangle());
        if (joinedInUv(a, b)) {
            m_islands.join(a.triangle(), b.triangle());
            m_result.seams[a.triangle()] &= std::uint8_t(~(1 << a.side()));
            m_result.seams[b.triangle()] &= std::uint8_t(~(1 << b.side()));
        }
    }

    const Mesh& m_mesh;
    const std::vector<glm::vec2>& m_uvs;
    std::vector<std::uint32_t> m_welded;
    DisjointSets m_islands;
    DisjointSets m_shells;
    Topology m_result;
};

} // namespace

Topology buildTopology(const Mesh& mesh, int uvChannel)
{
    return TopologyBuilder(mesh, uvChannel).build();
}

} // namespace mw
