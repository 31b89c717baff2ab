#include "core/library/starter/StarterLibrary.h"
#include "render/OffscreenRenderer.h"
#include "tests/benchmarks/Peers.h"
#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Specimens.h"
#include "tests/benchmarks/Zigzag.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <random>

// Workloads that draw.

namespace mw::bench {
namespace {

/// Eight layers at 16K, painted by 200 strokes that can all be undone, and drawn.
double megabytesOfLargeCharacter()
{
    Document document(filledSphere(16384));
    OffscreenRenderer renderer;
    const View view = framedView(document.snapshot(), AxisView::Front, {256, 256});
    std::mt19937 random(1);
    for (int step = 0; step < 200; ++step) {
        const glm::vec2 from = glm::vec2{random() % 900, random() % 900} / 1000.0f;
        const QString stroke = QString("{'op': 'stroke', 'material': 'm%1', 'radius': 0.008, "
                                       "'hardness': %2, 'uv': [[%3, %4], [%5, %6]]}")
                                   .arg(1 + step % 3)
                                   .arg(step % 2)
                                   .arg(from.x)
                                   .arg(from.y)
                                   .arg(from.x + 0.1)
                                   .arg(from.y + 0.1);
        const QByteArray layer =
            step > 0 && step % 25 == 0 ? "{'op': 'layer', 'action': 'add'}," : "";
        document.edit({}, [&](Snapshot& snapshot) {
            snapshot = test::edited(snapshot, "[" + layer + stroke.toUtf8() + "]");
        });
        if (const auto& masks = document.masks(); step % 50 == 49) {
            renderer.render(document.snapshot(), masks, view);
        }
    }
    return peakMegabytes(QCoreApplication::applicationPid());
}

double frameMilliseconds(const Snapshot& snapshot, const QByteArray& settings, glm::ivec2 size)
{
    Document document(test::edited(snapshot, "[{'op': 'configure'" + settings + "}]"));
    paint(document, {false, 64, true});
    OffscreenRenderer renderer;
    View view = framedView(document.snapshot(), AxisView::Front, size);
    const auto drawTurned = [&] {
        view.camera.yaw += 1;
        return renderer.render(document.snapshot(), document.masks(), view).stats.milliseconds;
    };
    drawTurned();
    return median(drawTurned);
}

} // namespace

void frameWorkloads(Results& results)
{
    if (results.wants("memory-16K")) {
        results.add({"memory-16K", megabytesOfLargeCharacter(), 2048, 1, true, "MB"});
    }
    if (!results.wants("frame-")) {
        return;
    }
    const test::Scratch scratch;
    const Library starter = makeStarterLibrary(scratch.path("starter.mwlib"));
    const auto withMaterials = [&](int count) {
        return frameMilliseconds(withMaps(filledSphere(4096, 64, count), starter), {},
                                 {1024, 1024});
    };
    results.add({"frame-materials-4-to-128", withMaterials(128), withMaterials(4), 1.2, true});
    const Snapshot probe = filledSphere(64, 8);
    const View small = framedView(probe, AxisView::Front, {16, 16});
    if (!OffscreenRenderer().render(probe, bakeMasks(probe), small).stats.software) {
        for (const QByteArray mode : {"off", "silhouette"}) {
            const double time = frameMilliseconds(withMaps(filledSphere(4096, 318), starter),
                                                  ", 'tessellation': '" + mode + "'", {3840, 2160});
            results.add({"frame-2160p-100k-" + mode, time, 2, 1, true});
        }
    }
}

} // namespace mw::bench
