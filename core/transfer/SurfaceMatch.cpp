#include "core/transfer/SurfaceMatch.h"

#include "core/base/Parallel.h"

#include <QHash>

namespace mw {
namespace {

// As shares of the old surface's diagonal.
constexpr float samePoint = 2e-4f;
constexpr float tooFar = 0.015f;

/// Fewer faces than this can be connected alike by chance.
constexpr size_t tellingFaceCount = 64;

template <class Item, class NameOf>
std::vector<int> matchByName(const std::vector<Item>& items, const std::vector<Item>& old,
                             const NameOf& nameOf)
{
    QHash<QString, int> indices;
    for (size_t index = 0; index < old.size(); ++index) {
        indices[std::invoke(nameOf, old[index]).toCaseFolded()] = int(index);
    }
    std::vector<int> matches;
    for (const Item& item : items) {
        matches.push_back(indices.value(std::invoke(nameOf, item).toCaseFolded(), -1));
    }
    return matches;
}

glm::vec3 middleOf(const Surface& surface, std::uint32_t triangle)
{
    const auto [a, b, c] = surface.corners(triangle);
    return (a + b + c) / 3.0f;
}

} // namespace

SurfaceMatch::SurfaceMatch(const Surface& before, const Surface& after)
    : m_before(before),
      m_after(after),
      m_size(before.bounds().radius() * 2),
      m_oldMaterialOf(
          matchByName(after.mesh().materials, before.mesh().materials, &MeshMaterial::name)),
      m_oldPartOf(matchByName(after.mesh().partNames, before.mesh().partNames, std::identity())),
      m_links(after.mesh().triangles.size())
{
    const Topology& topology = after.topology();
    std::vector<std::vector<std::uint32_t>> islands(topology.islandCount);
    for (std::uint32_t triangle = 0; triangle < m_links.size(); ++triangle) {
        islands[topology.islandOf[triangle]].push_back(triangle);
    }
    std::erase_if(islands, [&](Island island) { return linkUnchanged(island); });
    if (islands.empty()) {
        return;
    }

    m_alignment = standsStill() ? Alignment() : align(after, before);
    m_tree.emplace(before);
    const UvIndex index(before);
    const bool hasSameFaces = m_links.size() >= tellingFaceCount &&
                              topology.neighbours == before.topology().neighbours &&
                              std::ranges::any_of(topology.neighbours, [](glm::ivec3 at) {
                                  return glm::all(glm::greaterThanEqual(at, glm::ivec3(0)));
                              });
    parallelFor(int(islands.size()), [&](int number) {
        const Island island = islands[size_t(number)];
        if (!linkByUvs(island, index) && !(hasSameFaces && linkByOrder(island))) {
            parallelFor(
                int(island.size()), [&](int at) { linkByPosition(island[size_t(at)]); }, 1024);
        }
    });
}

bool SurfaceMatch::mayBeSameMaterial(std::uint32_t triangle, std::uint32_t old) const
{
    const int named = m_oldMaterialOf[m_after.mesh().materialOf[triangle]];
    const int material = int(m_before.mesh().materialOf[old]);
    // Or renamed: the one name is new, and the other is gone.
    return named == material || (named < 0 && std::ranges::count(m_oldMaterialOf, material) == 0);
}

bool SurfaceMatch::coincide(glm::vec3 aligned, glm::vec3 old) const
{
    return glm::distance(aligned, old) <= samePoint * m_size;
}

bool SurfaceMatch::linkUnchanged(Island island)
{
    const auto isUnchanged = [&](std::uint32_t triangle) {
        return triangle < m_before.mesh().triangles.size() &&
               mayBeSameMaterial(triangle, triangle) &&
               std::ranges::equal(m_after.uvCorners(triangle), m_before.uvCorners(triangle),
                                  sameUv);
    };
    if (!std::ranges::all_of(island, isUnchanged)) {
        return false;
    }
    for (const std::uint32_t triangle : island) {
        m_links[triangle] = {Kind::SameUvs, false, triangle};
    }
    return true;
}

bool SurfaceMatch::standsStill() const
{
    double still = 0;
    double all = 0;
    for (std::uint32_t triangle = 0; triangle < m_links.size(); ++triangle) {
        all += m_after.area(triangle);
        if (keepsUvs(triangle) &&
            coincide(middleOf(m_after, triangle), middleOf(m_before, triangle))) {
            still += m_after.area(triangle);
        }
    }
    return still > all / 4;
}

bool SurfaceMatch::liesOnOldVertices(Island island) const
{
    const auto isOldVertex = [&](glm::vec3 corner) {
        const glm::vec3 aligned = (*m_alignment)(corner);
        const auto found = m_tree->nearest(aligned, [](std::uint32_t) { return 0.0f; });
        return found && std::ranges::any_of(m_before.corners(found->triangle),
                                            [&](glm::vec3 old) { return coincide(aligned, old); });
    };
    return std::ranges::all_of(island, [&](std::uint32_t triangle) {
        return std::ranges::all_of(m_after.corners(triangle), isOldVertex);
    });
}

bool SurfaceMatch::linkByUvs(Island island, const UvIndex& index)
{
    bool staysPut = true;
    std::uint32_t twin = 0;
    for (const std::uint32_t triangle : island) {
        for (size_t corner = 0; corner < 3; ++corner) {
            const glm::vec3 aligned = (*m_alignment)(m_after.corners(triangle)[corner]);
            bool isFound = false;
            bool isInPlace = false;
            for (const UvIndex::Entry& entry : index.at(m_after.uvCorners(triangle)[corner])) {
                const bool isHere = coincide(aligned, m_before.mesh().positions[entry.vertex]);
                const bool isAlike = mayBeSameMaterial(triangle, entry.triangle);
                if (isInPlace ? isHere && isAlike : isHere || isAlike) {
                    twin = entry.triangle;
                    isFound = true;
                    isInPlace = isHere;
                }
            }
            if (!isFound) {
                return false;
            }
            staysPut = staysPut && isInPlace;
        }
    }
    // Islands of one outline can swap places, or turn, while the model itself is untouched.
    if (!staysPut && liesOnOldVertices(island)) {
        return false;
    }
    for (const std::uint32_t triangle : island) {
        m_links[triangle] = {Kind::SameUvs, false, twin};
    }
    return true;
}

bool SurfaceMatch::linkByOrder(Island island)
{
    const auto travel = [&](std::uint32_t triangle) {
        return glm::distance((*m_alignment)(middleOf(m_after, triangle)),
                             middleOf(m_before, triangle));
    };
    const auto hasMoved = [&](std::uint32_t triangle) {
        return travel(triangle) > samePoint * m_size;
    };
    // Likewise, a regular grid can be numbered from another corner.
    if (std::ranges::any_of(island, hasMoved) && liesOnOldVertices(island)) {
        return false;
    }
    for (const std::uint32_t triangle : island) {
        m_links[triangle] = {Kind::SameFace, travel(triangle) > 4 * tooFar * m_size, triangle};
    }
    return true;
}

void SurfaceMatch::linkByPosition(std::uint32_t triangle)
{
    const Origin origin = search(triangle, (*m_alignment)(middleOf(m_after, triangle)));
    const std::array<glm::vec3, 3> old = m_before.corners(origin.triangle);
    const bool isWithin = std::ranges::all_of(m_after.corners(triangle), [&](glm::vec3 corner) {
        const glm::vec3 aligned = (*m_alignment)(corner);
        return coincide(aligned,
                        glm::mat3(old[0], old[1], old[2]) * nearestOnTriangle(aligned, old));
    });
    m_links[triangle] = {isWithin ? Kind::WithinFace : Kind::Nearest, origin.isDoubtful,
                         origin.triangle};
}

Origin SurfaceMatch::search(std::uint32_t triangle, glm::vec3 aligned) const
{
    // Clothes lie in layers, so the nearest face may be the lining, or the shirt underneath.
    const glm::vec3 normal = m_alignment->rotation * m_after.faceNormal(triangle);
    const int material = m_oldMaterialOf[m_after.mesh().materialOf[triangle]];
    const int part = m_oldPartOf[m_after.mesh().partOf[triangle]];
    const auto found = m_tree->nearest(aligned, [&](std::uint32_t old) {
        const bool facesAway = glm::dot(normal, m_before.faceNormal(old)) < 0.2f;
        const bool isOtherMaterial =
            material >= 0 && material != int(m_before.mesh().materialOf[old]);
        const bool isOtherPart = part >= 0 && part != int(m_before.mesh().partOf[old]);
        return m_size * (0.005f * facesAway + 0.004f * isOtherMaterial + 0.002f * isOtherPart);
    });
    return originOn(found ? found->triangle : 0, triangle, aligned);
}

Origin SurfaceMatch::originOn(std::uint32_t old, std::uint32_t triangle, glm::vec3 aligned) const
{
    const std::array<glm::vec3, 3> corners = m_before.corners(old);
    const glm::vec3 weights = nearestOnTriangle(aligned, corners);
    const float distance =
        glm::distance(aligned, glm::mat3(corners[0], corners[1], corners[2]) * weights);
    const bool facesAway = distance > samePoint * m_size &&
                           glm::dot(m_alignment->rotation * m_after.faceNormal(triangle),
                                    m_before.faceNormal(old)) < 0;
    return {old, m_before.uvAt({old, weights}), distance > tooFar * m_size || facesAway};
}

Origin SurfaceMatch::originOf(std::uint32_t triangle) const
{
    return {.triangle = m_links[triangle].triangle, .isDoubtful = m_links[triangle].isDoubtful};
}

std::optional<std::array<glm::vec2, 3>> SurfaceMatch::oldUvsOf(std::uint32_t triangle) const
{
    const Link& link = m_links[triangle];
    if (link.kind == Kind::SameFace) {
        return m_before.uvCorners(triangle);
    }
    if (link.kind != Kind::WithinFace) {
        return link.kind == Kind::SameUvs ? std::optional(m_after.uvCorners(triangle))
                                          : std::nullopt;
    }
    std::array<glm::vec2, 3> uvs{};
    std::ranges::transform(m_after.corners(triangle), uvs.begin(), [&](glm::vec3 corner) {
        return originOn(link.triangle, triangle, (*m_alignment)(corner)).uv;
    });
    return uvs;
}

Origin SurfaceMatch::originOf(const SurfacePoint& point, std::optional<std::uint32_t> hint) const
{
    const Link& link = m_links[point.triangle];
    if (link.kind == Kind::SameUvs) {
        return {link.triangle, m_after.uvAt(point)};
    }
    if (link.kind == Kind::SameFace) {
        return {link.triangle, m_before.uvAt(point), link.isDoubtful};
    }
    const glm::vec3 aligned = (*m_alignment)(point.position);
    if (link.kind == Kind::WithinFace) {
        return originOn(link.triangle, point.triangle, aligned);
    }
    if (hint && glm::all(glm::greaterThan(nearestOnTriangle(aligned, m_before.corners(*hint)),
                                          glm::vec3(0)))) {
        return originOn(*hint, point.triangle, aligned);
    }
    return search(point.triangle, aligned);
}

} // namespace mw
