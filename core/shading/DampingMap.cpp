#include "core/shading/DampingMap.h"

#include "core/mask/UvLayout.h"

namespace mw {
namespace {

/// Texels. Bilinear filtering reaches the square root of 2 from an edge, so this keeps it at zero.
constexpr float stillWidth = 1.5f;
constexpr float fadeWidth = 6;

/// Whether another triangle of the set has both ends of the edge, with equal UVs and normals.
bool isJoined(const UvLayout& layout, const std::vector<bool>& inSet, std::uint32_t triangle,
              int edge)
{
    const Surface& surface = layout.surface();
    const Mesh& mesh = surface.mesh();
    const int neighbour = surface.topology().neighbours[triangle][edge];
    if (neighbour < 0 || !inSet[size_t(neighbour)]) {
        return false;
    }
    const auto isShared = [&](std::uint32_t ours) {
        const auto matches = [&](std::uint32_t theirs) {
            return mesh.positions[ours] == mesh.positions[theirs] &&
                   glm::distance(surface.uvs()[ours], surface.uvs()[theirs]) < 1e-6f &&
                   glm::distance(mesh.normals[ours], mesh.normals[theirs]) < 1e-4f;
        };
        const glm::uvec3 theirs = mesh.triangles[size_t(neighbour)];
        return matches(theirs.x) || matches(theirs.y) || matches(theirs.z);
    };
    const glm::uvec3 corners = mesh.triangles[triangle];
    return isShared(corners[edge]) && isShared(corners[(edge + 1) % 3]);
}

/// Darkens around a short segment, given in texels.
void dampAround(GreyImage& map, glm::vec2 from, glm::vec2 to)
{
    constexpr int last = dampingMapSize - 1;
    const glm::ivec2 low(glm::floor(glm::min(from, to) - stillWidth - fadeWidth));
    const glm::ivec2 high(glm::ceil(glm::max(from, to) + stillWidth + fadeWidth));
    const glm::vec2 along = to - from;
    const float lengthSquared = std::max(glm::dot(along, along), 1e-12f);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) + 0.5f - from;
            const float share = std::clamp(glm::dot(offset, along) / lengthSquared, 0.0f, 1.0f);
            const float away = glm::length(offset - along * share);
            const float level = 255 * glm::smoothstep(stillWidth, stillWidth + fadeWidth, away);
            std::uint8_t& texel = map.at(x & last, y & last);
            texel = std::min(texel, std::uint8_t(level));
        }
    }
}

void dampEdge(GreyImage& map, glm::vec2 fromUv, glm::vec2 toUv)
{
    constexpr float longestPiece = 16; // Texels.
    constexpr float mostPieces = 4096; // An edge that wraps more often than this covers the map.
    const Tiling tiling{dampingMapSize};
    const glm::vec2 span = tiling.toTexels(toUv) - tiling.toTexels(fromUv);
    const float pieces = std::max(std::ceil(glm::length(span) / longestPiece), 1.0f);
    const glm::vec2 step = span / pieces;
    const glm::vec2 start = tiling.toTexels(glm::fract(fromUv));
    for (int piece = 0; piece < int(std::min(pieces, mostPieces)); ++piece) {
        dampAround(map, start + step * float(piece), start + step * float(piece + 1));
    }
}

} // namespace

GreyImage makeDampingMap(const UvLayout& layout)
{
    std::vector<bool> inSet(layout.surface().mesh().triangles.size());
    for (const std::uint32_t triangle : layout.triangles()) {
        inSet[triangle] = true;
    }
    GreyImage map(dampingMapSize, dampingMapSize, 255);
    for (const std::uint32_t triangle : layout.triangles()) {
        const auto uvs = layout.surface().uvCorners(triangle);
        for (int edge = 0; edge < 3; ++edge) {
            if (!isJoined(layout, inSet, triangle, edge)) {
                dampEdge(map, uvs[size_t(edge)], uvs[size_t(edge + 1) % 3]);
            }
        }
    }
    return map;
}

} // namespace mw
