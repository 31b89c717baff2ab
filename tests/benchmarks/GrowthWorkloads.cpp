#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Zigzag.h"
#include "tests/support/core/Subjects.h"

namespace mw::bench {
namespace {

double slowestPercent(const Snapshot& start, const Zigzag& zigzag)
{
    return median([&] {
        Document document(start);
        std::vector<double> batches = paint(document, zigzag).batches;
        std::ranges::sort(batches);
        return batches[batches.size() * 99 / 100];
    });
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
    const auto compare = [&](const QString& name, double limit,
                             const std::function<double(bool)>& time) {
        if (results.wants(name)) {
            const double small = time(false);
            results.add({name, time(true), small, limit, true});
        }
    };
    const Zigzag inUv{false, 64, true};
    compare("growth-mask-2K-to-16K", 1.3, [](bool large) {
        return slowestPercent(filledSphere(large ? 16384 : 2048), {false, 8, true, 2048});
    });
    compare("growth-mesh-65k-to-1M", 2, [](bool large) {
        return strokeMilliseconds(filledSphere(4096, large ? 1024 : 256), {true, 0.2f, true});
    });
    compare("growth-materials-4-to-128", 1.2, [&](bool large) {
        return strokeMilliseconds(filledSphere(4096, 256, large ? 128 : 4), inUv);
    });
    compare("growth-layers-1-to-16", 1.5,
            [&](bool large) { return strokeMilliseconds(withLayers(large ? 16 : 1), inUv); });
}

} // namespace mw::bench
