#include "core/transfer/EvenOrigin.h"

#include "core/mask/Raster.h"
#include "core/mask/UvLayout.h"
#include "core/transfer/SurfaceMatch.h"

namespace mw {
namespace {

/// Texels; covers a bilinear footprint, and a texel whose centre is just outside its triangle.
constexpr float margin = 2;
constexpr int mostTiles = 64; ///< Beyond this, looking costs more than sampling.

struct Rectangle {
    glm::vec2 low;
    glm::vec2 high;
};

Rectangle boundsOf(std::span<const glm::vec2> points)
{
    Rectangle bounds{points.front(), points.front()};
    for (const glm::vec2 point : points) {
        bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
    }
    return bounds;
}

/// Bounds, among the corners `to`, of what the triangle `from` has on its tile.
Rectangle imageOfTile(const Corners& from, const Corners& to)
{
    const Rectangle whole = boundsOf(to);
    if (std::abs(signedArea(from)) < tileSide) {
        return whole;
    }
    const glm::mat2 linear = glm::mat2(to[1] - to[0], to[2] - to[0]) *
                             glm::inverse(glm::mat2(from[1] - from[0], from[2] - from[0]));
    const auto map = [&](float x, float y) { return to[0] + linear * (glm::vec2(x, y) - from[0]); };
    constexpr float near = -margin;
    constexpr float far = tileSide + margin;
    const Rectangle part =
        boundsOf(std::array{map(near, near), map(far, near), map(near, far), map(far, far)});
    return {glm::clamp(part.low, whole.low, whole.high),
            glm::clamp(part.high, whole.low, whole.high)};
}

bool areFlatAndAlike(const TextureSet& set, int first, int second)
{
    return std::ranges::all_of(set.layers, [&](const Layer& layer) {
        const Tile* tile = layer.paint.at(second);
        return (!tile || tile->isFlat()) && sameWeights(layer.paint.at(first), tile);
    });
}

} // namespace

std::optional<SourceTile> evenOriginOf(const Character& source, const SurfaceMatch& match,
                                       const UvLayout& layout, int tile)
{
    std::optional<SourceTile> found;
    for (const Fragment& fragment : layout.fragments(tile)) {
        const Origin origin = match.originOf(fragment.triangle);
        const int index = source.setOfTriangle(origin.triangle);
        if (origin.isDoubtful || index < 0 || (found && found->set != index)) {
            return std::nullopt;
        }
        std::optional<Corners> old = match.oldUvsOf(fragment.triangle);
        if (!old) {
            return std::nullopt;
        }
        const TextureSet& set = source.sets[size_t(index)];
        for (glm::vec2& corner : *old) {
            corner = set.tiling().toTexels(corner);
        }
        const Rectangle texels = imageOfTile(layout.cornersIn(tile, fragment), *old);
        const glm::ivec2 low(glm::floor((texels.low - margin) / float(tileSide)));
        const glm::ivec2 high(glm::floor((texels.high + margin) / float(tileSide)));
        if (std::int64_t(high.x - low.x + 1) * (high.y - low.y + 1) > mostTiles) {
            return std::nullopt;
        }
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const int under = set.tiling().tileOf(glm::ivec2(x, y) * tileSide);
                if (set.layout->fragments(under).empty() || (found && found->tile == under)) {
                    continue;
                }
                found = found.value_or(SourceTile{index, under});
                if (!areFlatAndAlike(set, found->tile, under)) {
                    return std::nullopt;
                }
            }
        }
    }
    return found;
}

} // namespace mw
