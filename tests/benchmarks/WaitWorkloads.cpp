#include "core/document/CharacterFile.h"
#include "core/mask/GridEdits.h"
#include "core/mask/SurfaceShares.h"
#include "core/mask/TileMath.h"
#include "core/mesh/Primitives.h"
#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Zigzag.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <QUndoStack>

#include <random>

// What else a user waits for, on inputs that are hard in different ways. No peer does these.

namespace mw::bench {
namespace {

Snapshot painted(Mesh mesh, int size)
{
    return test::edited(
        test::subjectOf(std::move(mesh), size),
        "[{'op': 'fill', 'material': 'm0'}, {'op': 'stroke', 'material': 'm1', 'radius': 0.04, "
        "'uv': [[0.1, 0.1], [0.9, 0.3], [0.1, 0.6], [0.9, 0.9]]}]");
}

Snapshot tinyIslands()
{
    std::vector<glm::vec4> quads;
    for (int index = 0; index < 10000; ++index) {
        const glm::vec2 corner = glm::vec2(glm::ivec2(index % 100, index / 100)) / 100.0f;
        quads.emplace_back(corner, corner + 0.008f);
    }
    return painted(test::makeQuads(quads), 4096);
}

Snapshot noisy()
{
    Snapshot snapshot = painted(makeSphere(256, 128), 4096);
    Paint& paint = snapshot.character.sets[0].layers[0].paint;
    remake(paint, allTiles(paint.tiling()), [&](int tile) {
        std::minstd_rand random(unsigned(tile) + 1);
        auto specks = newPlane();
        std::ranges::generate(specks->values, [&] { return random() % 16 == 0 ? 255 : 0; });
        return mw::painted(paint.share(tile), test::materialId(2), specks);
    });
    return snapshot;
}

constexpr std::pair<const char*, const char*> edits[] = {
    {"first-stroke", "'op': 'stroke', 'material': 'm3', 'view': 'front', 'points': [[0.1, 0.1], "
                     "[0.4, 0.4]], 'radius': 0.03"},
    {"fill-island", "'op': 'fill', 'material': 'm3', 'by': 'island', 'uv': [0.504, 0.504]"},
    {"fill-angle", "'op': 'fill', 'material': 'm3', 'by': 'angle', 'uv': [0.504, 0.504]"},
    {"fill-region", "'op': 'fill', 'material': 'm3', 'by': 'region', 'uv': [0.504, 0.584]"},
    {"select-lasso", "'op': 'select', 'by': 'outline', 'view': 'front', 'points': [[0, 0], [0.6, "
                     "0.1], [0.3, 0.6]]"},
    {"despeckle", "'op': 'clean_up', 'kind': 'despeckle'"},
    {"grow", "'op': 'clean_up', 'kind': 'grow', 'material': 'm1', 'texels': 8"},
    {"smooth", "'op': 'clean_up', 'kind': 'smooth', 'texels': 4"},
    {"layer-opacity", "'op': 'layer', 'opacity': 0.7"},
    {"to-blend", "'op': 'configure', 'mask': 'blend'"},
    {"resize-2K", "'op': 'configure', 'size': 2048"}};

void timeWaits(Results& results, const QString& prefix, const Snapshot& subject)
{
    const auto time = [&](const QString& name, const std::function<void()>& work) {
        const double milliseconds = millisecondsOf(work);
        if (results.wants(prefix + name)) {
            results.add({prefix + name, milliseconds});
        }
    };
    const test::Scratch scratch;
    const QString path = scratch.path("subject.mwchar");
    time("save", [&] { saveCharacter(subject, path); });
    std::optional<Document> document;
    time("open", [&] {
        document.emplace(Snapshot{loadCharacter(path), subject.library});
        document->masks();
    });
    for (const auto& entry : edits) {
        if (results.wants(prefix + entry.first)) {
            const QByteArray script = "[{" + QByteArray(entry.second) + "}]";
            time(entry.first, [&] {
                document->edit(
                    {}, [&](Snapshot& snapshot) { snapshot = test::edited(snapshot, script); });
                document->masks();
            });
            document->history().setIndex(0);
            document->masks();
        }
    }
    time("move-material", [&] {
        document->editLibrary({},
                              [](Library& library) { std::ranges::reverse(library.materials); });
        document->masks();
    });
    time("undo", [&] {
        document->history().undo();
        document->masks();
    });
    time("coverage", [&] {
        areaByMaterial(document->masks()[0].composite(), *document->character().sets[0].layout);
    });
}

} // namespace

void waitWorkloads(Results& results)
{
    const std::pair<QString, std::function<Snapshot()>> subjects[] = {
        {"wait-4K-", [] { return painted(makeSphere(256, 128), 4096); }},
        {"wait-16K-",
         [] {
             return painted(test::makeQuads({{0.02f, 0.02f, 0.4f, 0.98f},
                                             {0.42f, 0.3f, 0.98f, 0.98f},
                                             {0.45f, 0.02f, 0.9f, 0.25f}}),
                            16384);
         }},
        {"wait-1M-", [] { return painted(makeSphere(1024, 512), 4096); }},
        {"wait-islands-", tinyIslands},
        {"wait-noisy-", noisy}};
    for (const auto& [prefix, make] : subjects) {
        if (results.wants(prefix)) {
            timeWaits(results, prefix, make());
        }
    }
}

} // namespace mw::bench
