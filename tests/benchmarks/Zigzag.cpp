#include "tests/benchmarks/Zigzag.h"

#include "core/mesh/Primitives.h"
#include "core/paint/Stroke.h"
#include "tests/benchmarks/Results.h"
#include "tests/support/core/Subjects.h"

#include <QElapsedTimer>

namespace mw::bench {

QString Zigzag::name() const
{
    return QString("%1-%2-%3")
        .arg(onSurface ? "surface" : "uv", isHard ? "hard" : "soft")
        .arg(radius);
}

std::vector<glm::vec2> Zigzag::events() const
{
    using Path = std::array<glm::vec2, 5>;
    const Path uv{{{0.15, 0.15}, {0.85, 0.30}, {0.15, 0.50}, {0.85, 0.70}, {0.15, 0.85}}};
    const Path view{{{-0.6, -0.6}, {0.6, -0.3}, {-0.6, 0}, {0.6, 0.3}, {-0.6, 0.6}}};
    std::vector<glm::vec2> events;
    for (size_t leg = 0; leg < 4; ++leg) {
        const glm::vec2 from = onSurface ? view[leg] : uv[leg] * float(pathSize);
        const glm::vec2 to = onSurface ? view[leg + 1] : uv[leg + 1] * float(pathSize);
        const int count = int(glm::distance(from, to) / (0.2f * radius));
        for (int event = 0; event < count; ++event) {
            events.push_back(glm::mix(from, to, float(event) / float(count)));
        }
    }
    return events;
}

StrokeTimes paint(Document& document, const Zigzag& zigzag, int slice)
{
    const std::vector<glm::vec2> events = zigzag.events();
    const float scale = zigzag.onSurface ? 1 : 1 / float(document.character().sets[0].size());
    const Brush brush{{test::materialId(slice)}, zigzag.isHard ? 1.0f : 0.0f};
    EncodedMask uploaded = document.masks()[0].encoded();
    StrokeTimes times;
    times.batches.reserve(events.size());

    QElapsedTimer timer;
    timer.start();
    {
        Stroke stroke = zigzag.onSurface
                            ? Stroke::onSurface(document.snapshot(),
                                                Projector::along(AxisView::Front), {}, brush)
                            : Stroke::inUv(document.snapshot(), 0, brush);
        for (size_t event = 0; event < events.size(); ++event) {
            stroke.add({events[event] * scale, zigzag.radius * scale});
            if (event % 8 == 7 || event + 1 == events.size()) {
                document.preview([&](Snapshot& snapshot) { stroke.applyTo(snapshot); });
                const EncodedMask& mask = document.masks()[0].encoded();
                if (!mask.differences(uploaded).empty()) {
                    uploaded = mask;
                }
                const double now = double(timer.nsecsElapsed()) / 1e6;
                times.batches.push_back(now - std::exchange(times.total, now));
            }
        }
        document.commit("Stroke");
    }
    times.total = double(timer.nsecsElapsed()) / 1e6;
    return times;
}

Snapshot filledSphere(int maskSize, int columns, int materialCount)
{
    return test::edited(test::subjectOf(makeSphere(columns, columns / 2), maskSize, materialCount),
                        "[{'op': 'fill', 'material': 'm0'}]");
}

double strokeMilliseconds(const Snapshot& start, const Zigzag& zigzag)
{
    return median([&] {
        Document document(start);
        return paint(document, zigzag).total;
    });
}

} // namespace mw::bench
