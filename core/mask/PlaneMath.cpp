#include "core/mask/PlaneMath.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/mask/PlaneMath.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, tileSide>;

void multiply(const std::uint8_t* a, const std::uint8_t* b, std::uint8_t* result)
{
    const hn::CappedTag<std::uint16_t, tileSide> words;
    const hn::Rebind<std::uint8_t, decltype(words)> bytes;
    const hn::RebindToSigned<decltype(words)> signedWords;
    for (size_t at = 0; at < tileArea; at += Lanes(words)) {
        // (x + 128) * 257 >> 16 is x / 255, rounded, for every product of two bytes.
        const auto exact =
            Mul(PromoteTo(words, LoadU(bytes, a + at)), PromoteTo(words, LoadU(bytes, b + at)));
        const auto rounded = MulHigh(Add(exact, Set(words, 128)), Set(words, 257));
        StoreU(DemoteTo(bytes, BitCast(signedWords, rounded)), bytes, result + at);
    }
}

void add(const std::uint8_t* a, const std::uint8_t* b, std::uint8_t* result)
{
    const Bytes bytes;
    for (size_t at = 0; at < tileArea; at += Lanes(bytes)) {
        StoreU(SaturatedAdd(LoadU(bytes, a + at), LoadU(bytes, b + at)), bytes, result + at);
    }
}

void subtract(const std::uint8_t* a, const std::uint8_t* b, std::uint8_t* result)
{
    const Bytes bytes;
    for (size_t at = 0; at < tileArea; at += Lanes(bytes)) {
        StoreU(SaturatedSub(LoadU(bytes, a + at), LoadU(bytes, b + at)), bytes, result + at);
    }
}

void takeGreater(const std::uint8_t* a, const std::uint8_t* b, std::uint8_t* result)
{
    const Bytes bytes;
    for (size_t at = 0; at < tileArea; at += Lanes(bytes)) {
        StoreU(Max(LoadU(bytes, a + at), LoadU(bytes, b + at)), bytes, result + at);
    }
}

/// Calls `visit(weight, label)` with one vector of each plane, from offset `at` on.
template <class Visit>
HWY_INLINE void forEachWeight(std::span<const LabelledPlane> planes, size_t takesRemainder,
                              size_t at, const Visit& visit)
{
    const Bytes bytes;
    auto remainder = Set(bytes, 255);
    for (const LabelledPlane& plane : planes) {
        remainder = SaturatedSub(remainder, LoadU(bytes, plane.weights->data() + at));
    }
    for (size_t index = 0; index < planes.size(); ++index) {
        const auto weight = LoadU(bytes, planes[index].weights->data() + at);
        visit(index == takesRemainder ? Add(weight, remainder) : weight,
              Set(bytes, planes[index].label));
    }
}

void labelHeaviest(std::span<const LabelledPlane> planes, size_t takesRemainder, size_t count,
                   const std::array<std::uint8_t*, 1>& result)
{
    const Bytes bytes;
    for (size_t at = 0; at < count; at += Lanes(bytes)) {
        auto best = Zero(bytes);
        auto bestLabel = Zero(bytes);
        forEachWeight(planes, takesRemainder, at, [&](auto weight, auto label) HWY_ATTR {
            bestLabel = IfThenElse(Gt(weight, best), label, bestLabel);
            best = Max(best, weight);
        });
        StoreU(bestLabel, bytes, result[0] + at);
    }
}

void labelHeaviestTwo(std::span<const LabelledPlane> planes, size_t takesRemainder, size_t count,
                      const std::array<std::uint8_t*, 3>& result)
{
    const Bytes bytes;
    const hn::CappedTag<float, tileSide> floats;
    const hn::RebindToSigned<decltype(floats)> ints;
    const hn::Rebind<std::uint8_t, decltype(floats)> fewBytes;
    for (size_t at = 0; at < count; at += Lanes(bytes)) {
        auto best = Zero(bytes);
        auto bestLabel = best, next = best, nextLabel = best;
        forEachWeight(planes, takesRemainder, at, [&](auto weight, auto label) HWY_ATTR {
            const auto leads = Gt(weight, best);
            nextLabel =
                IfThenElse(leads, bestLabel, IfThenElse(Gt(weight, next), label, nextLabel));
            bestLabel = IfThenElse(leads, label, bestLabel);
            next = Max(next, Min(best, weight));
            best = Max(best, weight);
        });
        const auto isAlone = Eq(next, Zero(bytes));
        StoreU(bestLabel, bytes, result[0] + at);
        StoreU(IfThenElse(isAlone, bestLabel, nextLabel), bytes, result[1] + at);
        StoreU(next, bytes, result[2] + at);
        if (AllTrue(bytes, isAlone)) {
            continue;
        }
        std::array<std::uint8_t, tileSide> totals;
        StoreU(Add(best, next), bytes, totals.data());
        for (size_t lane = 0; lane < Lanes(bytes); lane += Lanes(floats)) {
            std::uint8_t* share = result[2] + at + lane;
            const auto total = PromoteTo(ints, LoadU(fewBytes, &totals[lane]));
            const auto scaled = Add(Mul(PromoteTo(ints, LoadU(fewBytes, share)), Set(ints, 255)),
                                    hn::ShiftRight<1>(total));
            const auto quotient = Div(ConvertTo(floats, scaled), ConvertTo(floats, total));
            StoreU(DemoteTo(fewBytes, ConvertTo(ints, quotient)), fewBytes, share);
        }
    }
}

TexelBits compare(const std::uint8_t* values, std::uint8_t value)
{
    const Bytes bytes;
    TexelBits result{};
    for (size_t at = 0; at < tileArea; at += Lanes(bytes)) {
        std::uint64_t bits = 0;
        StoreMaskBits(bytes, Eq(LoadU(bytes, values + at), Set(bytes, value)),
                      reinterpret_cast<std::uint8_t*>(&bits));
        result[at / tileSide] |= bits << (at % tileSide);
    }
    return result;
}

void expand(const TexelBits& texels, std::uint8_t* result)
{
    const Bytes bytes;
    for (size_t at = 0; at < tileArea; at += Lanes(bytes)) {
        const std::uint64_t bits = texels[at / tileSide] >> (at % tileSide);
        const auto mask = LoadMaskBits(bytes, reinterpret_cast<const std::uint8_t*>(&bits));
        StoreU(VecFromMask(bytes, mask), bytes, result + at);
    }
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw {

HWY_EXPORT(multiply);
HWY_EXPORT(add);
HWY_EXPORT(subtract);
HWY_EXPORT(takeGreater);
HWY_EXPORT(labelHeaviest);
HWY_EXPORT(labelHeaviestTwo);
HWY_EXPORT(compare);
HWY_EXPORT(expand);

namespace {

bool isEverywhere(const PlanePointer& plane, std::uint8_t value)
{
    return plane == flatPlane(value);
}

template <class Kernel>
PlanePointer combined(const PlanePointer& a, const PlanePointer& b, Kernel kernel)
{
    auto result = newPlane();
    kernel(a->data(), b->data(), result->data());
    return collapsed(std::move(result));
}

/// Flat planes need the kernel on one row only.
template <size_t Count, class Kernel>
std::array<PlanePointer, Count> ranked(std::span<const LabelledPlane> planes, size_t takesRemainder,
                                       Kernel kernel)
{
    const bool isEven =
        std::ranges::all_of(planes, [](const auto& plane) { return isFlat(*plane.weights); });
    std::array<std::array<std::uint8_t, tileSide>, Count> rows;
    std::array<std::uint8_t*, Count> targets;
    std::array<PlanePointer, Count> result;
    for (size_t index = 0; index < Count; ++index) {
        auto plane = isEven ? nullptr : newPlane();
        targets[index] = isEven ? rows[index].data() : plane->data();
        result[index] = std::move(plane);
    }
    kernel(planes, takesRemainder, isEven ? tileSide : tileArea, targets);
    for (size_t index = 0; index < Count; ++index) {
        result[index] = isEven ? flatPlane(rows[index][0]) : collapsed(std::move(result[index]));
    }
    return result;
}

} // namespace

PlanePointer product(const PlanePointer& a, const PlanePointer& b)
{
    if (isEverywhere(a, 0) || isEverywhere(b, 255)) {
        return a;
    }
    if (isEverywhere(b, 0) || isEverywhere(a, 255)) {
        return b;
    }
    return combined(a, b, HWY_DYNAMIC_DISPATCH(multiply));
}

PlanePointer sum(const PlanePointer& a, const PlanePointer& b)
{
    return isEverywhere(a, 0)   ? b
           : isEverywhere(b, 0) ? a
                                : combined(a, b, HWY_DYNAMIC_DISPATCH(add));
}

PlanePointer difference(const PlanePointer& a, const PlanePointer& b)
{
    return a == b               ? flatPlane(0)
           : isEverywhere(b, 0) ? a
                                : combined(a, b, HWY_DYNAMIC_DISPATCH(subtract));
}

PlanePointer maximum(const PlanePointer& a, const PlanePointer& b)
{
    return isEverywhere(a, 0) || isEverywhere(b, 255) ? b
           : isEverywhere(b, 0) || isEverywhere(a, 255)
               ? a
               : combined(a, b, HWY_DYNAMIC_DISPATCH(takeGreater));
}

PlanePointer inverted(const PlanePointer& plane)
{
    if (isFlat(*plane)) {
        return flatPlane(255 - (*plane)[0]);
    }
    auto result = newPlane(); // Uneven, as the plane is.
    HWY_DYNAMIC_DISPATCH(subtract)(flatPlane(255)->data(), plane->data(), result->data());
    return result;
}

const PlanePointer& orZero(const PlanePointer& plane)
{
    return plane ? plane : flatPlane(0);
}

PlanePointer orNull(PlanePointer plane)
{
    return isEverywhere(plane, 0) ? nullptr : std::move(plane);
}

PlanePointer heaviest(std::span<const LabelledPlane> planes, size_t takesRemainder)
{
    return std::move(ranked<1>(planes, takesRemainder, HWY_DYNAMIC_DISPATCH(labelHeaviest))[0]);
}

std::array<PlanePointer, 3> heaviestTwo(std::span<const LabelledPlane> planes,
                                        size_t takesRemainder)
{
    return ranked<3>(planes, takesRemainder, HWY_DYNAMIC_DISPATCH(labelHeaviestTwo));
}

TexelBits texelsEqualTo(const Plane& plane, std::uint8_t value)
{
    if (isFlat(plane)) {
        return plane[0] == value ? ~TexelBits{} : TexelBits{};
    }
    return HWY_DYNAMIC_DISPATCH(compare)(plane.data(), value);
}

PlanePointer planeOf(const TexelBits& bits)
{
    if (isEmpty(bits) || isFull(bits)) {
        return flatPlane(bits[0] ? 255 : 0);
    }
    auto result = newPlane();
    HWY_DYNAMIC_DISPATCH(expand)(bits, result->data());
    return result;
}

std::optional<std::uint8_t> commonValue(const Plane& plane, const TexelBits& bits)
{
    if (isFlat(plane)) {
        return plane[0];
    }
    const auto row = std::ranges::find_if(bits, [](std::uint64_t set) { return set != 0; });
    const std::uint8_t first = plane[int(row - bits.begin()) * tileSide + std::countr_zero(*row)];
    return (texelsEqualTo(plane, first) & bits) == bits ? std::optional(first) : std::nullopt;
}

} // namespace mw
#endif
