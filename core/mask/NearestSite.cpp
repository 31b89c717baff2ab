#include "core/mask/NearestSite.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/mask/NearestSite.cpp"
#include <hwy/foreach_target.h> // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int blockSide = 16;
using Ints = hn::CappedTag<std::int32_t, blockSide>;

/// Sites, with room for a whole vector after them. Copies of the last fill it.
struct SiteList : Sites {
    size_t count = 0;

    void pad()
    {
        for (auto* values : {&x, &y, &label}) {
            values->resize(std::max(values->size(), count + blockSide));
            std::fill_n(values->data() + count, blockSide, (*values)[count - 1]);
        }
    }
};

/// Keeps the sites that the one nearest to a square's centre does not beat all over the square.
void keepContenders(const SiteList& sites, glm::ivec2 origin, int side, SiteList& kept)
{
    const Ints ints;
    const auto squaredDistance = [&](size_t at) HWY_ATTR {
        const auto x = Sub(LoadU(ints, &sites.x[at]), Set(ints, origin.x + side / 2));
        const auto y = Sub(LoadU(ints, &sites.y[at]), Set(ints, origin.y + side / 2));
        return Add(Mul(x, x), Mul(y, y));
    };
    auto least = squaredDistance(0);
    for (size_t at = 0; at < sites.count; at += Lanes(ints)) {
        least = Min(least, squaredDistance(at));
    }
    least = MinOfLanes(ints, least);
    size_t best = 0;
    while (AllFalse(ints, Eq(squaredDistance(best), least))) {
        best += Lanes(ints);
    }
    best += size_t(FindFirstTrue(ints, Eq(squaredDistance(best), least)));

    // The difference of two squared distances is linear, so it is least at a corner.
    kept.count = 0;
    for (size_t at = 0; at < sites.count; at += Lanes(ints)) {
        const auto x = LoadU(ints, &sites.x[at]);
        const auto y = LoadU(ints, &sites.y[at]);
        const auto apart =
            Add(Abs(Sub(x, Set(ints, sites.x[best]))), Abs(Sub(y, Set(ints, sites.y[best]))));
        const auto isBeaten = Gt(Sub(squaredDistance(at), least), Mul(apart, Set(ints, side)));
        const auto stays = AndNot(isBeaten, FirstN(ints, sites.count - at));
        if (!AllFalse(ints, stays)) {
            StoreU(Compress(x, stays), ints, &kept.x[kept.count]);
            StoreU(Compress(y, stays), ints, &kept.y[kept.count]);
            StoreU(Compress(LoadU(ints, &sites.label[at]), stays), ints, &kept.label[kept.count]);
            kept.count += CountTrue(ints, stays);
        }
    }
    kept.pad();
}

/// By x, then y, as ties are settled.
void sortInto(const SiteList& sites, SiteList& sorted)
{
    std::vector<std::int64_t> keys(sites.count);
    for (size_t site = 0; site < sites.count; ++site) {
        keys[site] =
            (std::int64_t(sites.x[site]) * 65536 + sites.y[site]) << 32 | std::int64_t(site);
    }
    std::ranges::sort(keys);
    for (size_t place = 0; place < sites.count; ++place) {
        const auto site = std::uint32_t(keys[place]);
        sorted.x[place] = sites.x[site];
        sorted.y[place] = sites.y[site];
        sorted.label[place] = sites.label[site];
    }
    sorted.count = sites.count;
    sorted.pad();
}

/// Tries every site on four rows at a time.
void labelRows(const SiteList& sites, glm::ivec2 origin, Labels& result)
{
    const Ints ints;
    for (int left = origin.x; left < origin.x + blockSide; left += int(Lanes(ints))) {
        const auto columns = Iota(ints, left);
        auto least0 = Set(ints, hwy::LimitsMax<std::int32_t>());
        auto least1 = least0, least2 = least0, least3 = least0;
        auto label0 = Zero(ints);
        auto label1 = label0, label2 = label0, label3 = label0;
        for (size_t site = 0; site < sites.count; ++site) {
            const auto across = Sub(columns, Set(ints, sites.x[site]));
            const auto acrossSquared = Mul(across, across);
            const auto tryOn = [&](int row, auto& least, auto& label) HWY_ATTR {
                const int down = origin.y + row - sites.y[site];
                const auto distance = Add(acrossSquared, Set(ints, down * down));
                label = IfThenElse(Lt(distance, least), Set(ints, sites.label[site]), label);
                least = Min(least, distance);
            };
            tryOn(0, least0, label0);
            tryOn(1, least1, label1);
            tryOn(2, least2, label2);
            tryOn(3, least3, label3);
        }
        std::int32_t* target = result.data() + Tiling::offsetOf({left, origin.y});
        for (const auto& label : {label0, label1, label2, label3}) {
            StoreU(label, ints, std::exchange(target, target + tileSide));
        }
    }
}

void labelTile(Sites& given, const TexelBits& wanted, Labels& result)
{
    const size_t count = given.x.size();
    SiteList onTile{std::move(given), count};
    onTile.pad();
    SiteList onBlock = onTile;
    keepContenders(onTile, {0, 0}, tileSide, onBlock);
    sortInto(onBlock, onTile);
    for (int top = 0; top < tileSide; top += blockSide) {
        for (int left = 0; left < tileSide; left += blockSide) {
            bool isCulled = false;
            for (int y = top; y < top + blockSide; y += 4) {
                const std::uint64_t* rows = &wanted[size_t(y)];
                if ((rows[0] | rows[1] | rows[2] | rows[3]) & rowBits(left, left + blockSide - 1)) {
                    if (!std::exchange(isCulled, true)) {
                        keepContenders(onTile, {left, top}, blockSide, onBlock);
                    }
                    labelRows(onBlock, {left, y}, result);
                }
            }
        }
    }
}

} // namespace mw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mw {

HWY_EXPORT(labelTile);

void labelByNearestSite(Sites sites, const TexelBits& wanted, Labels& result)
{
    HWY_DYNAMIC_DISPATCH(labelTile)(sites, wanted, result);
}

} // namespace mw
#endif
