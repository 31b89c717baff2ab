#include "core/mask/TileMath.h"
#include "tests/benchmarks/Peers.h"
#include "tests/benchmarks/Results.h"
#include "tests/support/core/Subjects.h"

#include <QCoreApplication>

namespace mw::bench {
namespace {

int texelsChanged(const Snapshot& start, const Zigzag& zigzag)
{
    Document document(start);
    paint(document, zigzag);
    const Paint& composite = document.masks()[0].composite();
    int count = 0;
    for (const int tile : composite.occupied()) {
        count += texelCount(texelsWonBy(composite.at(tile), test::materialId(1)));
    }
    return count;
}

} // namespace

void strokeWorkloads(Results& results)
{
    const std::pair<Zigzag, double> targets[] = {
        {{false, 8, true}, 3},     {{false, 8, false}, 3},     {{false, 64, true}, 5},
        {{false, 64, false}, 5},   {{false, 512, true}, 25},   {{false, 512, false}, 8},
        {{true, 0.02f, true}, 10}, {{true, 0.02f, false}, 10}, {{true, 0.2f, true}, 20},
        {{true, 0.2f, false}, 20}};
    const Snapshot start = filledSphere(4096);
    std::vector<std::pair<Zigzag, Row>> rows;
    for (const auto& [zigzag, target] : targets) {
        if (results.wants(zigzag.name())) {
            rows.push_back({zigzag,
                            {.workload = zigzag.name(),
                             .value = strokeMilliseconds(start, zigzag),
                             .target = target,
                             .note = QString("%1 texels").arg(texelsChanged(start, zigzag))}});
        }
    }
    const double memory = peakMegabytes(QCoreApplication::applicationPid());
    for (auto& entry : rows) {
        Row& row = entry.second;
        row.peer = blenderFigure(row.workload);
        if (!entry.first.onSurface) {
            // Ours again, in turn with the peer: the machine's speed drifts while Blender runs.
            const auto once = [&] {
                Document document(start);
                return paint(document, entry.first).total;
            };
            const auto [ours, myPaint] =
                mediansInTurn(once, [&] { return myPaintMilliseconds(entry.first); });
            row.value = ours;
            row.peer = std::min(row.peer.value_or(myPaint), myPaint);
        }
        results.add(row);
    }
    if (rows.size() == std::size(targets)) {
        results.add({"peak-memory", memory, blenderFigure("memory"), 10, false, "MB"});
    }
}

} // namespace mw::bench
