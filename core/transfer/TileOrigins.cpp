#include "core/transfer/TileOrigins.h"

namespace mw {
namespace {

constexpr int largestSquare = 16;
constexpr int smallestSquare = 4;

size_t indexOf(glm::ivec2 texel)
{
    return size_t(Tiling::offsetOf(texel));
}

} // namespace

TileOrigins::TileOrigins(const SurfaceMatch& match,
                         std::span<const std::optional<SurfacePoint>> points, float tolerance)
    : m_match(match),
      m_points(points),
      m_tolerance(tolerance),
      m_origins(tileArea),
      m_isFound(tileArea)
{
    for (int y = 0; y < tileSide; y += largestSquare) {
        for (int x = 0; x < tileSide; x += largestSquare) {
            fill({x, y}, largestSquare);
        }
    }
}

void TileOrigins::fill(glm::ivec2 corner, int side)
{
    if (isOnOneIsland(corner, side) && interpolate(corner, side)) {
        return;
    }
    if (side > smallestSquare) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            fill(corner + glm::ivec2(quarter % 2, quarter / 2) * (side / 2), side / 2);
        }
        return;
    }
    // A hint is trusted for these few texels, within one triangle.
    std::optional<std::uint32_t> triangle;
    std::optional<std::uint32_t> hint;
    for (int index = 0; index < side * side; ++index) {
        const glm::ivec2 texel = corner + glm::ivec2(index % side, index / side);
        if (const std::optional<SurfacePoint>& point = m_points[indexOf(texel)]) {
            const bool isSame = std::exchange(triangle, point->triangle) == point->triangle;
            hint = find(texel, isSame ? hint : std::nullopt).triangle;
        }
    }
}

bool TileOrigins::isOnOneIsland(glm::ivec2 corner, int side) const
{
    const std::vector<std::uint32_t>& islandOf = m_match.after().topology().islandOf;
    const std::optional<SurfacePoint>& first = m_points[indexOf(corner)];
    const auto isOnIt = [&](const std::optional<SurfacePoint>& point) {
        return first && point && islandOf[point->triangle] == islandOf[first->triangle];
    };
    for (int y = 0; y < side; ++y) {
        if (!std::ranges::all_of(m_points.subspan(indexOf(corner + glm::ivec2(0, y)), size_t(side)),
                                 isOnIt)) {
            return false;
        }
    }
    return true;
}

bool TileOrigins::interpolate(glm::ivec2 corner, int side)
{
    const std::vector<std::uint32_t>& islandOf = m_match.before().topology().islandOf;
    const int last = side - 1;
    const Origin first = find(corner, {});
    const auto isLikeFirst = [&](const Origin& origin) {
        return origin.isDoubtful == first.isDoubtful &&
               islandOf[origin.triangle] == islandOf[first.triangle];
    };
    const Origin right = find(corner + glm::ivec2(last, 0), {});
    const Origin below = find(corner + glm::ivec2(0, last), {});
    const glm::mat2 steps = glm::mat2(right.uv - first.uv, below.uv - first.uv) / float(last);
    const auto fits = [&](int diagonal) {
        const Origin& origin = find(corner + diagonal, {});
        const glm::vec2 expected = first.uv + steps * glm::vec2(float(diagonal));
        return isLikeFirst(origin) && glm::distance(origin.uv, expected) <= m_tolerance;
    };
    if (!isLikeFirst(right) || !isLikeFirst(below) || !fits(last) || !fits(side / 2)) {
        return false;
    }
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            m_origins[indexOf(corner + glm::ivec2(x, y))] = {
                first.triangle, first.uv + steps * glm::vec2(x, y), first.isDoubtful};
        }
    }
    return true;
}

const Origin& TileOrigins::find(glm::ivec2 texel, std::optional<std::uint32_t> hint)
{
    const size_t index = indexOf(texel);
    if (const std::optional<SurfacePoint>& point = m_points[index]; point && !m_isFound[index]) {
        m_origins[index] = m_match.originOf(*point, hint);
        m_isFound[index] = true;
    }
    return m_origins[index];
}

} // namespace mw
