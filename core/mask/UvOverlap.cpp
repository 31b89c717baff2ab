#include "core/mask/UvOverlap.h"

#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"
#include "core/mask/Raster.h"
#include "core/mask/UvLayout.h"

namespace mw {
namespace {

/// Pulls the corners in a little, so that neighbours which meet to within rounding do not overlap.
Corners inset(Corners corners)
{
    const glm::vec2 centre = (corners[0] + corners[1] + corners[2]) / 3.0f;
    for (glm::vec2& corner : corners) {
        corner = glm::mix(corner, centre, 0.01f);
    }
    return corners;
}

} // namespace

Coverage sharedTexels(const UvLayout& layout,
                      const std::function<bool(std::uint32_t, std::uint32_t)>& counts)
{
    const auto findOnTile = [&](int tile) {
        TexelBits taken{};
        TexelBits shared{};
        std::array<std::uint32_t, tileArea> owners; // Set where taken.
        for (const Fragment& fragment : layout.fragments(tile)) {
            std::pair<std::uint32_t, bool> verdict{fragment.triangle, false};
            const auto take = [&](int y, int first, int last) {
                for (int offset = y * tileSide + first; offset <= y * tileSide + last; ++offset) {
                    std::uint32_t& owner = owners[size_t(offset)];
                    if (!hasTexel(taken, offset)) {
                        owner = fragment.triangle;
                        continue;
                    }
                    if (owner != verdict.first) {
                        verdict = {owner, !counts || counts(owner, fragment.triangle)};
                    }
                    if (verdict.second) {
                        addTexel(shared, offset);
                    }
                }
                taken[size_t(y)] |= rowBits(first, last);
            };
            forEachInnerSpan(inset(layout.cornersIn(tile, fragment)), take);
        }
        return orNull(planeOf(shared));
    };
    Coverage result(layout.tiling());
    remake(result, allTiles(layout.tiling()), findOnTile, 8);
    return result;
}

} // namespace mw
