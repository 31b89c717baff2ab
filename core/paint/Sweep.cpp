#include "core/paint/Sweep.h"

#include "core/mask/PlaneMath.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/paint/Sweep.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, Sheet::blockWidth>;

/// A sweep's segments, an array for each member, so that a vector can hold several.
struct Segments {
    using Values = std::array<float, Sweep::mostPoints - 1>;

    size_t count;
    Values x, y;
    Values alongX, alongY;
    Values perLengthSquared;

    Segments(const Sweep& sweep, glm::vec2 origin) : count(sweep.points.size() - 1)
    {
        // Copies of the last fill its vector.
        for (size_t slot = 0; slot < hwy::RoundUpTo(count, Lanes(Floats())); ++slot) {
            const size_t index = std::min(slot, count - 1);
            const glm::vec2 along = sweep.points[index + 1] - sweep.points[index];
            x[slot] = sweep.points[index].x - origin.x;
            y[slot] = sweep.points[index].y - origin.y;
            alongX[slot] = along.x;
            alongY[slot] = along.y;
            perLengthSquared[slot] = std::max(glm::dot(along, along), 1e-20f);
        }
        const Floats tag;
        for (size_t slot = 0; slot < count; slot += Lanes(tag)) {
            float* values = &perLengthSquared[slot];
            StoreU(Div(Set(tag, 1), LoadU(tag, values)), tag, values);
        }
    }
};

using Vector = hn::Vec<Floats>;

/// Squared distances from points to segments, whose members `load` reads into vectors. `along` is
/// where each point lies on its segment's line: 0 at the start and 1 at the end.
template <class Load>
HWY_INLINE Vector distanceSquared(const Segments& segments, const Load& load, Vector x, Vector y,
                                  Vector& along)
{
    const Floats tag;
    const auto alongX = load(segments.alongX);
    const auto alongY = load(segments.alongY);
    x = Sub(x, load(segments.x));
    y = Sub(y, load(segments.y));
    along = Mul(MulAdd(x, alongX, Mul(y, alongY)), load(segments.perLengthSquared));
    const auto within = Min(Max(along, Zero(tag)), Set(tag, 1));
    x = NegMulAdd(within, alongX, x);
    y = NegMulAdd(within, alongY, y);
    return MulAdd(x, x, Mul(y, y));
}

/// What could be the nearest part of a sweep to a point in a rectangle.
struct Nearby {
    std::uint64_t segments = 0; ///< A bit for each; none if the sweep does not reach.
    float farthest = 0;         ///< No point in the rectangle is farther from the sweep.
};

Nearby findNearby(const Sweep& sweep, const Segments& segments, const Rect& rect, float reach)
{
    const Floats tag;
    const auto bitsOf = [&](auto mask, size_t first) HWY_ATTR {
        std::uint64_t bits = 0;
        StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
        return bits << first;
    };
    const glm::vec2 centre = rect.center();
    const glm::vec2 half = rect.max - centre;
    Segments::Values distances;
    auto least = Set(tag, 1e35f);
    std::uint64_t before = 0;
    std::uint64_t past = 0;
    for (size_t first = 0; first < segments.count; first += Lanes(tag)) {
        const auto load = [&](const auto& values) HWY_ATTR { return LoadU(tag, &values[first]); };
        Vector along;
        const auto distance =
            distanceSquared(segments, load, Set(tag, centre.x), Set(tag, centre.y), along);
        StoreU(distance, tag, &distances[first]);
        least = Min(least, distance);
        const auto spread = Mul(MulAdd(Abs(load(segments.alongX)), Set(tag, half.x),
                                       Mul(Abs(load(segments.alongY)), Set(tag, half.y))),
                                load(segments.perLengthSquared));
        before |= bitsOf(Le(Add(along, spread), Zero(tag)), first);
        past |= bitsOf(Ge(Sub(along, spread), Set(tag, 1)), first);
    }
    const float nearest = GetLane(Sqrt(MinOfLanes(tag, least)));
    const float radius = rect.radius();
    const float limit = std::min(nearest + 2 * radius, reach + radius);
    std::uint64_t near = 0;
    for (size_t first = 0; first < segments.count; first += Lanes(tag)) {
        near |= bitsOf(Le(LoadU(tag, &distances[first]), Set(tag, limit * limit * 1.001f)), first);
    }
    // A rectangle wholly before a segment, or wholly past it, is as near to the one that it joins.
    const std::uint64_t all = rowBits(0, int(segments.count) - 1);
    before &= sweep.continues ? wholeRow : wholeRow << 1;
    past &= (all & ~before) >> 1;
    return {near & all & ~before & ~past, nearest + radius};
}

void sweepBlock(const Sweep& sweep, const Segments& segments, std::uint64_t nearby,
                const Sheet& sheet, int block, std::uint8_t* coverage)
{
    const Floats tag;
    const hn::Rebind<std::uint8_t, Floats> bytes;
    constexpr size_t area = size_t(Sheet::blockWidth) * Sheet::blockHeight;
    const auto offsetOf = [first = size_t(Sheet::offsetOfBlock(block))](size_t texel) {
        return first + texel / Sheet::blockWidth * tileSide + texel % Sheet::blockWidth;
    };
    alignas(64) std::array<float, area> nearest;
    alignas(64) std::array<float, area> alongs; // Matter only in a taper, which is one segment.
    for (std::uint64_t left = nearby; left != 0; left &= left - 1) {
        const auto index = size_t(std::countr_zero(left));
        const auto load = [&](const auto& values) HWY_ATTR { return Set(tag, values[index]); };
        for (size_t texel = 0; texel < area; texel += Lanes(tag)) {
            Vector along;
            const auto distance =
                distanceSquared(segments, load, Load(tag, &sheet.x[offsetOf(texel)]),
                                Load(tag, &sheet.y[offsetOf(texel)]), along);
            Store(left == nearby ? distance : Min(distance, Load(tag, &nearest[texel])), tag,
                  &nearest[texel]);
            Store(along, tag, &alongs[texel]);
        }
    }

    const auto one = Set(tag, 1);
    // A pencil's ramp is too narrow to hold a texel, and it always reaches the one under it.
    const auto leastRamp = Set(tag, sheet.texelSize * (sweep.pencil ? 1e-6f : 1));
    const auto leastRadius = Set(tag, sweep.pencil ? sheet.texelSize * 0.7072f : 0);
    const float hardness = sweep.pencil ? 1 : sweep.hardness;
    Vector middle, perRamp, strength;
    const auto shapeAt = [&](Vector along) HWY_ATTR {
        const auto between = [&](glm::vec2 ends) HWY_ATTR {
            return MulAdd(along, Set(tag, ends.y - ends.x), Set(tag, ends.x));
        };
        const auto radius = Max(between(sweep.radius), leastRadius);
        middle = Mul(radius, Set(tag, (1 + hardness) / 2));
        perRamp = Div(one, Max(Mul(radius, Set(tag, 1 - hardness)), leastRamp));
        strength = between(sweep.strength * 255.0f);
    };
    shapeAt(one);
    const bool tapers = sweep.radius.x != sweep.radius.y || sweep.strength.x != sweep.strength.y;
    for (size_t texel = 0; texel < area; texel += Lanes(tag)) {
        if (tapers) {
            shapeAt(Min(Max(Load(tag, &alongs[texel]), Zero(tag)), one));
        }
        const auto inside = Sub(middle, Sqrt(Load(tag, &nearest[texel])));
        const auto share = Min(Max(MulAdd(inside, perRamp, Set(tag, 0.5f)), Zero(tag)), one);
        const auto eased = Mul(Mul(share, share), NegMulAdd(Set(tag, 2), share, Set(tag, 3)));
        const auto level = DemoteTo(bytes, NearestInt(Mul(eased, strength)));
        std::uint8_t* target = coverage + offsetOf(texel);
        StoreU(Max(level, LoadU(bytes, target)), bytes, target);
    }
}

/// Sorts the sheet, then each block, into outside, inside and rim. Only the rim takes arithmetic.
void sweepSheet(const Sweep& sweep, const Sheet& sheet, glm::vec2 origin, PlanePointer& coverage,
                std::shared_ptr<Plane>& changed)
{
    const Segments segments(sweep, origin);
    const float reach = sweep.reach(sheet.texelSize);
    const float core =
        sweep.strength == glm::vec2(1)
            ? std::min(sweep.radius.x, sweep.radius.y) * sweep.hardness - sheet.texelSize
            : 0;
    const Nearby toSheet = findNearby(sweep, segments, sheet.bounds, reach);
    if (!toSheet.segments) {
        return;
    }
    if (toSheet.farthest < core && sheet.wholeBlocks == ~std::uint32_t(0)) {
        coverage = flatPlane(255);
        changed.reset();
        return;
    }
    Rect bounds = sweep.bounds(sheet.texelSize);
    bounds = {bounds.min - origin, bounds.max - origin};
    std::uint32_t blocks = 0;
    for (size_t block = 0; block < Sheet::blockCount; ++block) {
        blocks |= std::uint32_t(sheet.blocks[block].meets(bounds)) << block;
    }
    for (; blocks != 0; blocks &= blocks - 1) {
        const int block = std::countr_zero(blocks);
        const Nearby nearby = findNearby(sweep, segments, sheet.blocks[size_t(block)], reach);
        if (!nearby.segments) {
            continue;
        }
        if (!changed) {
            coverage = changed = copyOf(*coverage);
        }
        if (nearby.farthest < core && (sheet.wholeBlocks >> block & 1)) {
            for (int row = 0; row < Sheet::blockHeight; ++row) {
                std::fill_n(&(*changed)[Sheet::offsetOfBlock(block) + row * tileSide],
                            Sheet::blockWidth, 255);
            }
        } else {
            sweepBlock(sweep, segments, nearby.segments, sheet, block, changed->data());
        }
    }
}

/// Moves the texels that the sheet lacks to nowhere, and returns the bounds of the others.
Rect finishBlock(Sheet& sheet, int block)
{
    const Floats tag;
    const auto first = size_t(Sheet::offsetOfBlock(block));
    Rect rect;
    for (int axis = 0; axis < 2; ++axis) {
        auto least = Set(tag, rect.min[axis]);
        auto most = Set(tag, rect.max[axis]);
        float* values = (axis == 0 ? sheet.x : sheet.y).data();
        for (size_t row = 0; row < Sheet::blockHeight; ++row) {
            for (size_t column = 0; column < Sheet::blockWidth; column += Lanes(tag)) {
                const size_t at = first + row * tileSide + column;
                const std::uint64_t bits = sheet.texels[at / tileSide] >> (at % tileSide);
                const auto isThere =
                    LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
                const auto value =
                    IfThenElse(isThere, Load(tag, values + at), Set(tag, Sheet::nowhere));
                Store(value, tag, values + at);
                least = IfThenElse(isThere, Min(least, value), least);
                most = IfThenElse(isThere, Max(most, value), most);
            }
        }
        rect.min[axis] = GetLane(MinOfLanes(tag, least));
        rect.max[axis] = GetLane(MaxOfLanes(tag, most));
    }
    return rect;
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw {

HWY_EXPORT(sweepSheet);
HWY_EXPORT(finishBlock);

const Sheet& Sheet::grid()
{
    static const Sheet sheet = [] {
        Sheet result{.texels = ~TexelBits{}};
        forEachTexel(result.texels, [&](int column, int row) {
            const auto offset = size_t(Tiling::offsetOf({column, row}));
            result.x[offset] = float(column) + 0.5f;
            result.y[offset] = float(row) + 0.5f;
        });
        result.finish();
        return result;
    }();
    return sheet;
}

void Sheet::finish()
{
    for (int block = 0; block < blockCount; ++block) {
        const int left = block % blocksAcross * blockWidth;
        const std::uint64_t columns = rowBits(left, left + blockWidth - 1);
        const auto rows =
            std::span(texels).subspan(size_t(block / blocksAcross) * blockHeight, blockHeight);
        if (std::reduce(rows.begin(), rows.end(), columns, std::bit_and()) == columns) {
            wholeBlocks |= 1u << block;
        }
        // Nothing reads a block whose bounds are empty.
        if (std::reduce(rows.begin(), rows.end(), std::uint64_t(0), std::bit_or()) & columns) {
            blocks[size_t(block)] = HWY_DYNAMIC_DISPATCH(finishBlock)(*this, block);
        }
        bounds.add(blocks[size_t(block)]);
    }
}

Rect Sweep::bounds(float texelSize) const
{
    Rect rect;
    for (const glm::vec2 point : points) {
        rect.add({point, point});
    }
    return rect.grown(reach(texelSize));
}

bool Sweep::mayReach(const Rect& rect, float texelSize) const
{
    const float farthest = reach(texelSize) + rect.radius();
    for (size_t index = 1; index < points.size(); ++index) {
        const glm::vec2 along = points[index] - points[index - 1];
        const glm::vec2 offset = rect.center() - points[index - 1];
        const float share = glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-20f);
        const glm::vec2 gap = offset - along * std::clamp(share, 0.0f, 1.0f);
        if (glm::dot(gap, gap) <= farthest * farthest) {
            return true;
        }
    }
    return false;
}

PlanePointer swept(PlanePointer coverage, std::span<const Sweep> sweeps, const Sheet& sheet,
                   glm::vec2 origin)
{
    std::shared_ptr<Plane> changed;
    for (const Sweep& sweep : sweeps) {
        if (coverage != flatPlane(255)) {
            HWY_DYNAMIC_DISPATCH(sweepSheet)(sweep, sheet, origin, coverage, changed);
        }
    }
    return changed ? collapsed(std::move(coverage)) : coverage;
}

} // namespace mw
#endif
