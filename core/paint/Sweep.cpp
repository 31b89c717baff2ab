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

struct Segment {
    float x, y;
    float alongX, alongY;
    float perLengthSquared;
};

/// Squared distances from points to a segment; `along` is where on it, 0..1.
template <class Tag, class Vector>
HWY_INLINE Vector distanceSquared(Tag tag, const Segment& segment, Vector x, Vector y,
                                  Vector& along)
{
    const auto alongX = Set(tag, segment.alongX);
    const auto alongY = Set(tag, segment.alongY);
    x = Sub(x, Set(tag, segment.x));
    y = Sub(y, Set(tag, segment.y));
    along = Mul(MulAdd(x, alongX, Mul(y, alongY)), Set(tag, segment.perLengthSquared));
    along = Min(Max(along, Zero(tag)), Set(tag, 1));
    x = NegMulAdd(along, alongX, x);
    y = NegMulAdd(along, alongY, y);
    return MulAdd(x, x, Mul(y, y));
}

void sweepBlock(const Sweep& sweep, std::span<const Segment> segments, const Sheet& sheet,
                int block, std::uint8_t* coverage)
{
    const Floats tag;
    const hn::Rebind<std::uint8_t, Floats> bytes;
    const auto one = Set(tag, 1);
    // A pencil's ramp is too narrow to hold a texel, and it always reaches the one under it.
    const auto leastRamp = Set(tag, sheet.texelSize * (sweep.pencil ? 1e-6f : 1));
    const auto leastRadius = Set(tag, sweep.pencil ? sheet.texelSize * 0.7072f : 0);
    const auto reach = Set(tag, sweep.reach(sheet.texelSize));
    const float hardness = sweep.pencil ? 1 : sweep.hardness;
    for (size_t texel = 0; texel < size_t(Sheet::blockWidth) * Sheet::blockHeight;
         texel += Lanes(tag)) {
        const size_t at = size_t(Sheet::offsetOfBlock(block)) +
                          texel / Sheet::blockWidth * tileSide + texel % Sheet::blockWidth;
        const auto x = Load(tag, &sheet.x[at]);
        const auto y = Load(tag, &sheet.y[at]);
        auto nearest = Set(tag, 1e35f);
        auto along = Zero(tag); // Matters only in a taper, which is one segment.
        for (const Segment& segment : segments) {
            nearest = Min(nearest, distanceSquared(tag, segment, x, y, along));
        }
        if (AllTrue(tag, Gt(nearest, Mul(reach, reach)))) {
            continue;
        }
        const auto between = [&](glm::vec2 ends) HWY_ATTR {
            return MulAdd(along, Set(tag, ends.y - ends.x), Set(tag, ends.x));
        };
        const auto radius = Max(between(sweep.radius), leastRadius);
        const auto ramp = Max(Mul(radius, Set(tag, 1 - hardness)), leastRamp);
        const auto inside = MulSub(radius, Set(tag, (1 + hardness) / 2), Sqrt(nearest));
        const auto share = Min(Max(Add(Div(inside, ramp), Set(tag, 0.5f)), Zero(tag)), one);
        const auto eased = Mul(Mul(share, share), NegMulAdd(Set(tag, 2), share, Set(tag, 3)));
        const auto level = NearestInt(Mul(eased, between(sweep.strength * 255.0f)));
        StoreU(Max(DemoteTo(bytes, level), LoadU(bytes, coverage + at)), bytes, coverage + at);
    }
}

/// Sorts the sheet, then each block, into outside, inside and rim. Only the rim takes arithmetic.
void sweepSheet(const Sweep& sweep, const Sheet& sheet, glm::vec2 origin, PlanePointer& coverage,
                std::shared_ptr<Plane>& changed)
{
    std::array<Segment, Sweep::mostPoints> all;
    std::array<Segment, Sweep::mostPoints> nearby;
    const size_t count = sweep.points.size() - 1;
    for (size_t index = 0; index < count; ++index) {
        const glm::vec2 from = sweep.points[index] - origin;
        const glm::vec2 along = sweep.points[index + 1] - sweep.points[index];
        all[index] = {from.x, from.y, along.x, along.y,
                      1 / std::max(glm::dot(along, along), 1e-20f)};
    }
    const float reach = sweep.reach(sheet.texelSize);
    const float core = std::min(sweep.radius.x, sweep.radius.y) * sweep.hardness - sheet.texelSize;
    const bool isOpaque = sweep.strength == glm::vec2(1);

    enum class Place { Outside, Rim, Inside };
    size_t nearbyCount = 0;
    const auto placeOf = [&](const Rect& rect) HWY_ATTR {
        const hn::CappedTag<float, 1> tag;
        std::array<float, Sweep::mostPoints> distances;
        float least = 1e35f;
        for (size_t index = 0; index < count; ++index) {
            auto along = Zero(tag);
            distances[index] = GetLane(distanceSquared(tag, all[index], Set(tag, rect.center().x),
                                                       Set(tag, rect.center().y), along));
            least = std::min(least, distances[index]);
        }
        least = std::sqrt(least);
        const float radius = rect.radius();
        const float farthest = std::min(least + 2 * radius, reach + radius);
        // A block wholly before a segment, or wholly past it, is as near to the one that it joins.
        const glm::vec2 half = rect.max - rect.center();
        bool isNextDropped = true;
        nearbyCount = 0;
        for (size_t index = count; index-- > 0;) {
            const Segment& segment = all[index];
            const glm::vec2 along(segment.alongX, segment.alongY);
            const float middle = glm::dot(rect.center() - glm::vec2(segment.x, segment.y), along);
            const float spread = glm::dot(half, glm::abs(along));
            const bool isBefore = middle + spread <= 0 && (index > 0 || sweep.continues);
            const bool isPast = (middle - spread) * segment.perLengthSquared >= 1 && !isNextDropped;
            isNextDropped = isBefore;
            nearby[nearbyCount] = segment;
            nearbyCount += !isBefore && !isPast && distances[index] <= farthest * farthest * 1.001f;
        }
        return nearbyCount == 0                    ? Place::Outside
               : isOpaque && least + radius < core ? Place::Inside
                                                   : Place::Rim;
    };

    const Place place = placeOf(sheet.bounds);
    if (place == Place::Outside) {
        return;
    }
    if (place == Place::Inside && sheet.wholeBlocks == ~std::uint32_t(0)) {
        coverage = flatPlane(255);
        changed.reset();
        return;
    }
    Rect bounds = sweep.bounds(sheet.texelSize);
    bounds = {bounds.min - origin, bounds.max - origin};
    for (int block = 0; block < Sheet::blockCount; ++block) {
        const Rect& rect = sheet.blocks[size_t(block)];
        const Place blockPlace = rect.meets(bounds) ? placeOf(rect) : Place::Outside;
        if (blockPlace == Place::Outside) {
            continue;
        }
        if (!changed) {
            coverage = changed = copyOf(*coverage);
        }
        if (blockPlace == Place::Inside && (sheet.wholeBlocks >> block & 1)) {
            for (int row = 0; row < Sheet::blockHeight; ++row) {
                std::fill_n(&(*changed)[Sheet::offsetOfBlock(block) + row * tileSide],
                            Sheet::blockWidth, 255);
            }
        } else {
            sweepBlock(sweep, {nearby.data(), nearbyCount}, sheet, block, changed->data());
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
