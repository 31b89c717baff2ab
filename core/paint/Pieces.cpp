#include "core/paint/Pieces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/paint/Pieces.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The texels whose centres a piece holds, found by their barycentric coordinates. On a dense mesh
/// that has far fewer branches than a walk along its edges.
HWY_FLATTEN void layCentres(std::span<const Piece> pieces, Sheet& sheet, Depths& z)
{
    constexpr float overlap = 1e-6f; // So that rounding leaves no centre between two pieces.
    const hn::CappedTag<float, tileSide> tag;
    const auto lanes = int(Lanes(tag));
    float area = 0; // Twice the square metres, and twice the square texels.
    float uvArea = 0;
    for (const auto& [corners, inView, group] : pieces) {
        const glm::vec2 a = corners[0] - 0.5f; // Centres are then at whole numbers.
        const glm::vec2 ab = corners[1] - corners[0];
        const glm::vec2 ac = corners[2] - corners[0];
        const float determinant = ab.x * ac.y - ab.y * ac.x;
        if (std::abs(determinant) < 1e-6f) {
            continue;
        }
        const glm::vec3 start = inView[0];
        const glm::vec3 abInView = inView[1] - start;
        const glm::vec3 acInView = inView[2] - start;
        area += glm::length(glm::cross(abInView, acInView));
        uvArea += std::abs(determinant);

        const glm::vec2 towardsB = glm::vec2(ac.y, -ac.x) / determinant;
        const glm::vec2 towardsC = glm::vec2(-ab.y, ab.x) / determinant;
        const glm::ivec2 first(glm::max(glm::ceil(a + glm::min(glm::min(ab, ac), 0.0f)), 0.0f));
        const glm::ivec2 last(
            glm::min(glm::floor(a + glm::max(glm::max(ab, ac), 0.0f)), tileSide - 1.0f));
        for (int next = first.x; next <= last.x; next += lanes) {
            const int x = std::min(next, tileSide - lanes);
            const auto across = Add(Iota(tag, 0), Set(tag, float(x) - a.x));
            for (int y = first.y; y <= last.y; ++y) {
                const float down = float(y) - a.y;
                const auto b = MulAdd(across, Set(tag, towardsB.x), Set(tag, down * towardsB.y));
                const auto c = MulAdd(across, Set(tag, towardsC.x), Set(tag, down * towardsC.y));
                const auto isInside =
                    Ge(Min(Min(b, c), Sub(Set(tag, 1), Add(b, c))), Set(tag, -overlap));
                const auto store = [&](Depths& values, int axis) HWY_ATTR {
                    const auto value =
                        MulAdd(b, Set(tag, abInView[axis]),
                               MulAdd(c, Set(tag, acInView[axis]), Set(tag, start[axis])));
                    BlendedStore(value, isInside, tag, values.data() + Tiling::offsetOf({x, y}));
                };
                store(sheet.x, 0);
                store(sheet.y, 1);
                store(z, 2);
                std::uint64_t bits = 0;
                StoreMaskBits(tag, isInside, reinterpret_cast<std::uint8_t*>(&bits));
                sheet.texels[size_t(y)] |= bits << x;
            }
        }
    }
    sheet.texelSize = std::max(std::sqrt(area / std::max(uvArea, 1e-6f)), 1e-7f);
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw {

HWY_EXPORT(layCentres);

void layPieces(std::span<const Piece> pieces, const TexelBits& island, Sheet& sheet, Depths& z)
{
    HWY_DYNAMIC_DISPATCH(layCentres)(pieces, sheet, z);
    sheet.texels = sheet.texels & island;
    if (sheet.texels == island) {
        return;
    }
    // A texel that a triangle only grazes stands for the triangle's nearest point.
    for (const Piece& piece : pieces) {
        forEachTouchedSpan(piece.corners, [&](int y, int first, int last) {
            std::uint64_t& row = sheet.texels[size_t(y)];
            for (auto bits = rowBits(first, last) & ~row; bits; bits &= bits - 1) {
                const int x = std::countr_zero(bits);
                const glm::vec3 at =
                    piece.inView * nearestBarycentric(piece.corners, glm::vec2(x, y) + 0.5f);
                const auto offset = size_t(Tiling::offsetOf({x, y}));
                sheet.x[offset] = at.x;
                sheet.y[offset] = at.y;
                z[offset] = at.z;
            }
            row |= rowBits(first, last);
        });
    }
}

} // namespace mw
#endif
