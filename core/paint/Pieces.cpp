#include "core/paint/Pieces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/paint/Pieces.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The texels whose centres a piece holds. A small triangle's row is one masked store for each
/// axis, where a loop over its few texels would end on a mispredicted branch.
HWY_FLATTEN void layCentres(std::span<const Piece> pieces, Sheet& sheet, Depths& z)
{
    const hn::CappedTag<float, tileSide> tag;
    const auto lanes = int(Lanes(tag));
    const std::array axes{sheet.x.data(), sheet.y.data(), z.data()};
    float area = 0; // Twice the square metres, and twice the square texels.
    float uvArea = 0;
    for (const auto& [corners, inView, group] : pieces) {
        const glm::vec2 ab = corners[1] - corners[0];
        const glm::vec2 ac = corners[2] - corners[0];
        const float determinant = ab.x * ac.y - ab.y * ac.x;
        if (std::abs(determinant) < 1e-6f) {
            continue;
        }
        const glm::vec3 abInView = inView[1] - inView[0];
        const glm::vec3 acInView = inView[2] - inView[0];
        area += glm::length(glm::cross(abInView, acInView));
        uvArea += std::abs(determinant);
        const glm::vec3 perColumn = (abInView * ac.y - acInView * ab.y) * (1 / determinant);
        const glm::vec3 perRow = (acInView * ab.x - abInView * ac.x) * (1 / determinant);
        const glm::vec3 start = inView[0];
        const glm::vec2 startTexel = corners[0] - 0.5f;
        forEachInnerSpan(corners, [&](int y, int first, int last) HWY_ATTR {
            const glm::vec3 onRow = start + perRow * (float(y) - startTexel.y);
            for (int next = first; next <= last; next += lanes) {
                const int from = std::min(next, tileSide - lanes);
                const auto columns = Add(Iota(tag, 0), Set(tag, float(from)));
                const auto isInside =
                    And(Ge(columns, Set(tag, float(first))), Le(columns, Set(tag, float(last))));
                const auto along = Sub(columns, Set(tag, startTexel.x));
                const auto store = [&](int axis) HWY_ATTR {
                    BlendedStore(MulAdd(along, Set(tag, perColumn[axis]), Set(tag, onRow[axis])),
                                 isInside, tag, axes[size_t(axis)] + Tiling::offsetOf({from, y}));
                };
                store(0);
                store(1);
                store(2);
            }
            sheet.texels[size_t(y)] |= rowBits(first, last);
        });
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
