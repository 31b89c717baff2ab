#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Zigzag.h"
#include "tests/support/core/Subjects.h"

namespace mw::bench {
namespace {

double slowestPercent(StrokeTimes times)
{
    std::ranges::sort(times.batches);
    return times.batches[times.batches.size() * 99 / 100];
}

double total(const StrokeTimes& times)
{
    return times.total;
}

/// Each layer above the first holds a stroke of its own; the top one is active.
Snapshot withLayers(int count)
{
    Snapshot snapshot = filledSphere(4096);
    for (int layer = 1; layer < count; ++layer) {
        const QString script =
            "[{'op': 'layer', 'action': 'add'}, {'op': 'stroke', 'material': 'm%1', "
            "'uv': [[%2, 0.1], [%2, 0.9]], 'radius': 0.016}]";
        snapshot =
            test::edited(snapshot, script.arg(2 + layer % 2).arg(double(layer) / count).toUtf8());
    }
    return snapshot;
}

} // namespace

void growthWorkloads(Results& results)
{
    const auto compare = [&](const QString& name, double limit, const Zigzag& zigzag,
                             const std::function<double(const StrokeTimes&)>& figure,
                             const std::function<Snapshot(bool)>& make) {
        if (!results.wants(name)) {
            return;
        }
        const auto timerOf = [&](bool large) {
            return [&, start = make(large)] {
                Document document(start);
                return figure(paint(document, zigzag));
            };
        };
        const auto [large, small] = mediansInTurn(timerOf(true), timerOf(false));
        results.add({name, large, small, limit, true});
    };
    const Zigzag inUv{false, 64, true};
    compare("growth-mask-2K-to-16K", 1.3, {false, 8, true, 2048}, slowestPercent,
            [](bool large) { return filledSphere(large ? 16384 : 2048); });
    compare("growth-mesh-65k-to-1M", 2, {true, 0.2f, true}, total,
            [](bool large) { return filledSphere(4096, large ? 1024 : 256); });
    compare("growth-materials-4-to-128", 1.2, inUv, total,
            [](bool large) { return filledSphere(4096, 256, large ? 128 : 4); });
    compare("growth-layers-1-to-16", 1.5, inUv, total,
            [](bool large) { return withLayers(large ? 16 : 1); });
}

} // namespace mw::bench
