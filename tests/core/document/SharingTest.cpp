#include "core/base/Files.h"
#include "core/base/Parallel.h"
#include "core/document/CharacterFile.h"
#include "core/export/Export.h"
#include "core/library/DetailArrays.h"
#include "core/library/LibraryFile.h"
#include "core/mesh/Primitives.h"
#include "core/recovery/Journal.h"
#include "core/review/Checks.h"
#include "core/transfer/Transfer.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Subjects.h"

#include <QImage>
#include <QTest>

#include <future>
#include <latch>

using namespace mw;
using namespace mw::test;

namespace {

constexpr int maskSize = 256;

/// Paint on a cube, of which nothing has been worked out yet: no tree, islands, padding or arrays.
Snapshot untouchedCube(const Scratch& scratch)
{
    Snapshot cube = edited(subjectOf(makeCube(4), maskSize), R"([
        {'op': 'fill', 'material': 'm0'},
        {'op': 'stroke', 'material': 'm1', 'uv': [[0.1, 0.1], [0.9, 0.8]], 'radius': 0.1}])");
    QImage map(64, 64, QImage::Format_RGB32);
    map.fill(QColor(128, 128, 255));
    Library library = *cube.library;
    library.sliceSize = 64;
    library.materials[1].normalMap = scratch.path("normal.png");
    map.save(library.materials[1].normalMap);

    cube.character.libraryPath = scratch.path("cast.mwlib");
    saveLibrary(library, cube.character.libraryPath);
    saveCharacter(cube, scratch.path("cube.mwchar"));
    return loadSnapshot(scratch.path("cube.mwchar"));
}

QByteArray maskHash(const Snapshot& snapshot)
{
    const EncodedMask mask = bakeMasks(snapshot).front().encoded();
    std::vector<std::uint8_t> bytes(size_t(maskSize) * maskSize);
    for (int y = 0; y < maskSize; ++y) {
        mask.copyRow(y, &bytes[size_t(y) * maskSize]);
    }
    return contentHash(bytes);
}

/// Something that the editor does with a snapshot, giving bytes that stand for its result.
using Use = QByteArray (*)(const Snapshot&);

QByteArray paint(const Snapshot& snapshot)
{
    return maskHash(edited(snapshot, R"([
        {'op': 'fill', 'material': 'm2', 'by': 'island', 'view': 'top', 'point': [0, 0]},
        {'op': 'stroke', 'material': 'm3', 'view': 'front', 'points': [[-0.6, 0], [0.6, 0.3]],
         'radius': 0.2, 'mirror': 'y'},
        {'op': 'clean_up', 'kind': 'despeckle'},
        {'op': 'clean_up', 'kind': 'grow', 'material': 'm3'}])"));
}

QByteArray save(const Snapshot& snapshot)
{
    const Scratch scratch;
    saveCharacter(snapshot, scratch.path("saved.mwchar"));
    return maskHash(loadSnapshot(scratch.path("saved.mwchar")));
}

QByteArray journal(const Snapshot& snapshot)
{
    const Scratch scratch;
    Journal journal(scratch.path("journal"));
    journal.record({.snapshot = snapshot});
    journal.clear();
    journal.record({.snapshot = snapshot});
    journal.flush();
    return maskHash(readJournal(scratch.path("journal")).snapshot);
}

QByteArray check(const Snapshot& snapshot)
{
    std::vector<Finding> findings = Checker().checkCharacter(snapshot, {});
    std::ranges::move(checkLibrary(snapshot.library, {}), std::back_inserter(findings));
    QByteArray messages;
    for (const Finding& finding : findings) {
        messages += finding.message.toUtf8();
    }
    return messages;
}

QByteArray exportFiles(const Snapshot& snapshot)
{
    const Scratch scratch;
    const ExportResult result =
        exportCharacters({{scratch.path("cube.mwchar"), snapshot}}, {scratch.path("out")});
    QByteArray hashes;
    for (const QString& file : result.written.filter(".png")) {
        hashes += contentHash(readFile(scratch.path("out/" + file)));
    }
    return hashes;
}

QByteArray buildArrays(const Snapshot& snapshot)
{
    const Rgba8 texel = buildDetailArrays(*snapshot.library).normal[1]->front().at(0, 0);
    return QByteArray::number(texel.b);
}

QByteArray transfer(const Snapshot& snapshot)
{
    const auto sphere =
        std::make_shared<const Surface>(std::make_shared<const Mesh>(makeSphere(8, 4)));
    return maskHash({moveToSurface(snapshot, sphere).character, snapshot.library});
}

} // namespace

/// Races threads on purpose. Most of its worth is under ThreadSanitizer: `./dev races`.
class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void threadsThatShareASnapshotGetWhatOneAloneWould()
    {
        const std::vector<Use> uses{maskHash, paint,       save,        journal,
                                    check,    exportFiles, buildArrays, transfer};
        const Scratch sharedFolder;
        const Snapshot shared = untouchedCube(sharedFolder);
        std::latch start(std::ssize(uses) * 2);
        std::vector<std::future<QByteArray>> results;
        for (size_t thread = 0; thread < uses.size() * 2; ++thread) {
            results.push_back(std::async(std::launch::async, [&, use = uses[thread / 2], shared] {
                start.arrive_and_wait();
                return use(shared);
            }));
        }

        const Scratch ownFolder;
        const Snapshot own = untouchedCube(ownFolder);
        for (size_t use = 0; use < uses.size(); ++use) {
            const QByteArray alone = uses[use](own);
            QCOMPARE(results[use * 2].get(), alone);
            QCOMPARE(results[use * 2 + 1].get(), alone);
        }
    }

    void aLoopPassesOnWhatItsBodyThrows()
    {
        const auto refuse = [](int index) { throw Error({}, QString::number(index), {}); };
        QVERIFY_THROWS_EXCEPTION(Error, parallelFor(100, refuse));
    }
};

QTEST_GUILESS_MAIN(SharingTest)
#include "SharingTest.moc"
