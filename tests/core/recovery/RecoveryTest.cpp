#include "core/base/FileHash.h"
#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/document/LayerEdits.h"
#include "core/library/LibraryEdits.h"
#include "core/recovery/Journal.h"
#include "core/recovery/LibraryMerge.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Square.h"

#include <QProcess>
#include <QTest>

#include <random>

using namespace mw;
using namespace mw::test;

namespace {

using LibraryEdit = void (*)(Library&);
constexpr int tileCount = 256;

MaterialId idOf(const Library& library, const char* name)
{
    return library.named(name, {}).id;
}

QString namesIn(const Library& library)
{
    QStringList names;
    std::ranges::transform(library.materials, std::back_inserter(names), &Material::name);
    return names.join(',');
}

/// Every tile holds one slice, which the set's name gives: a mix of two states cannot pass.
Snapshot stateNumber(Snapshot snapshot, int number)
{
    for (int tile = 0; tile < tileCount; ++tile) {
        paintTile(snapshot, tile, number % 4);
    }
    snapshot.character.sets.front().name = QString::number(number);
    return snapshot;
}

bool isWholeState(const Snapshot& snapshot)
{
    const int slice = snapshot.character.sets.front().name.toInt() % 4;
    for (int tile = 0; tile < tileCount; ++tile) {
        if (sliceOnTile(snapshot, tile) != slice) {
            return false;
        }
    }
    return true;
}

/// The process that gets killed: it saves and journals one state after another.
[[noreturn]] void saveForEver(const QString& folder)
{
    const Snapshot square = squareSnapshot(1024);
    const QString path = folder + "/square.mwchar";
    Journal journal(Journal::newFolder(folder + "/recovery"));
    QByteArray hash;
    for (int number = 0;; ++number) {
        const Snapshot state = stateNumber(square, number);
        journal.record({state});
        hash = writeUnlessChanged(path, encodeCharacter(state, path), hash);
        if (number == 0) {
            journal.flush();
            std::puts("ready");
            std::fflush(stdout);
        }
    }
}

} // namespace

Q_DECLARE_METATYPE(LibraryEdit)

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void aFilesHashIsThatOfItsBytesHoweverLarge()
    {
        const Scratch scratch;
        for (const int size : {0, 9, 700'001}) {
            const QByteArray bytes = QByteArray("uneven").repeated(size).left(size);
            QCOMPARE(hashOfFile(scratch.write("file", bytes)), contentHash(bytes));
        }
    }

    void aChangedFileIsNotOverwritten()
    {
        const Scratch scratch;
        const QString path = scratch.path("file");
        const QByteArray first = writeUnlessChanged(path, "first", {});
        const QByteArray second = writeUnlessChanged(path, "second", first);
        scratch.write("file", "theirs");
        QVERIFY_THROWS_EXCEPTION(ChangedOnDisk, writeUnlessChanged(path, "mine", second));
        QVERIFY_THROWS_EXCEPTION(ChangedOnDisk, writeUnlessChanged(path, "mine", {}));
        QCOMPARE(readFile(path), "theirs");

        QFile::remove(path);
        writeUnlessChanged(path, "mine", second);
        QCOMPARE(readFile(path), "mine");
    }

    void theJournalGivesBackTheLastState()
    {
        const Scratch scratch;
        const QString folder = Journal::newFolder(scratch.path());
        Work work{squareSnapshot(), "Näme", "/cast/hero.mwchar", "1234"};
        work.snapshot.character.libraryPath = "/cast/cast.mwlib";
        work.libraryBase = {"/cast/cast.mwlib", "abcd",
                            std::make_shared<const Library>(makeLibrary())};
        {
            Journal journal(folder);
            for (int tile = 0; tile < 16; ++tile) {
                paintTile(work.snapshot, tile, tile % 4);
                journal.record(work);
            }
            journal.flush();
            QVERIFY(abandonedJournals(scratch.path()).empty());
        }
        const auto abandoned = abandonedJournals(scratch.path());
        QCOMPARE(abandoned.size(), 1u);
        QCOMPARE(abandoned.front().name, "Näme");

        const Work back = readJournal(folder);
        QCOMPARE(encodeCharacter(back.snapshot, work.path),
                 encodeCharacter(work.snapshot, work.path));
        QCOMPARE(*back.snapshot.library, *work.snapshot.library);
        QCOMPARE(*back.libraryBase.library, *work.libraryBase.library);
        QCOMPARE(back.libraryBase.path + back.libraryBase.hash, "/cast/cast.mwlibabcd");
        QCOMPARE(back.path + back.fileHash, "/cast/hero.mwchar1234");

        Journal(folder).clear();
        QVERIFY(QDir(scratch.path()).isEmpty());
    }

    void aJournalOfTheFirstReleaseIsRead()
    {
        // The sample square, killed after its second layer was filled with felt.
        const Work work = readJournal(sourcePath("tests/samples/version-1/journal"));
        QCOMPARE(work.path, "/cast/square.mwchar");
        const TextureSet& set = work.snapshot.character.sets.at(0);
        QCOMPARE(set.layers.at(1).name, "Disc");
        for (const auto& [layer, name] : {std::pair(0U, "denim"), std::pair(1U, "felt")}) {
            QCOMPARE(work.snapshot.materialName(materialAt(set.layers[layer].paint, {0, 127})),
                     name);
        }
    }

    void workIsOfferedThoughItsEditorsProcessIdLingers()
    {
        const Scratch scratch;
        const QString folder = Journal::newFolder(scratch.path());
        QByteArray lock;
        {
            Journal journal(folder);
            journal.record({squareSnapshot(), "Hero"});
            journal.flush();
            lock = readFile(folder + ".lock");
            QTest::qSleep(20);
            QVERIFY(abandonedJournals(scratch.path()).empty());
        }
        writeFile(folder + ".lock", lock); // Names this process, which no longer holds it.
        QTest::qSleep(20);
        QCOMPARE(abandonedJournals(scratch.path()).size(), 1u);
    }

    void anEditWritesOnlyItsLayer()
    {
        const Scratch scratch;
        const QDir folder(Journal::newFolder(scratch.path()));
        Journal journal(folder.path());
        Snapshot snapshot = squareSnapshot();
        const auto filesAfterPainting = [&](int tile) {
            paintTile(snapshot, tile, 1);
            journal.record({snapshot});
            journal.flush();
            const QStringList names = folder.entryList({"*"}, QDir::Files);
            return QSet(names.begin(), names.end());
        };
        filesAfterPainting(0);
        addLayer(snapshot.character.sets.front());
        const QSet<QString> before = filesAfterPainting(1);
        const QSet<QString> after = filesAfterPainting(2);
        QCOMPARE((after - before).size(), 1);
        QCOMPARE(after.size(), before.size());
    }

    void aDamagedJournalIsRefused()
    {
        const Scratch scratch;
        const QDir folder(Journal::newFolder(scratch.path()));
        Journal(folder.path()).record({stateNumber(squareSnapshot(1024), 1)});
        const auto refusal = [&] { return errorFrom([&] { readJournal(folder.path()); }); };
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            const QByteArray whole = readFile(file.filePath());
            writeFile(file.filePath(), whole.left(whole.size() / 2));
            QVERIFY2(refusal().contains("journal.json"), qPrintable(file.fileName()));
            writeFile(file.filePath(), whole);
        }
        QCOMPARE(refusal(), "");
        const QString index = folder.filePath("journal.json");
        writeFile(index, readFile(index).replace("\"version\": 1", "\"version\": 2"));
        QVERIFY2(refusal().contains("newer"), qPrintable(refusal()));
    }

    void aJournalThatCannotBeWrittenSaysSoOnce()
    {
        const Scratch scratch;
        int failures = 0;
        Journal journal(Journal::newFolder(scratch.write("a file", "")),
                        [&](const Error&) { ++failures; });
        for (int edit = 0; edit < 3; ++edit) {
            journal.record({squareSnapshot()});
            journal.flush();
        }
        QCOMPARE(failures, 1);
    }

    void librariesMerge_data()
    {
        QTest::addColumn<LibraryEdit>("mine");
        QTest::addColumn<LibraryEdit>("theirs");
        QTest::addColumn<QString>("names");
        const LibraryEdit addSilk = [](Library& library) {
            addMaterial(library, {.name = "silk"});
        };
        const LibraryEdit addWood = [](Library& library) {
            addMaterial(library, {.name = "wood"});
        };
        const LibraryEdit dropFelt = [](Library& library) {
            removeMaterial(library, idOf(library, "felt"));
        };
        const LibraryEdit renameFelt = [](Library& library) {
            renameMaterial(library, idOf(library, "felt"), "wool");
        };
        const LibraryEdit linenFirst = [](Library& library) {
            moveMaterial(library, idOf(library, "linen"), 0);
        };
        QTest::newRow("both add") << addSilk << addWood << "denim,felt,leather,linen,wood,silk";
        QTest::newRow("one name") << addSilk << addSilk << "denim,felt,leather,linen,silk,silk 2";
        QTest::newRow("I remove") << dropFelt << addWood << "denim,leather,linen,wood";
        QTest::newRow("they remove") << addSilk << dropFelt << "denim,leather,linen,silk";
        QTest::newRow("they remove what I changed")
            << renameFelt << dropFelt << "denim,leather,linen,wool";
        QTest::newRow("I reorder") << linenFirst << addWood << "linen,denim,felt,leather,wood";
        QTest::newRow("they reorder") << renameFelt << linenFirst << "linen,denim,wool,leather";
    }

    void librariesMerge()
    {
        QFETCH(LibraryEdit, mine);
        QFETCH(LibraryEdit, theirs);
        const Library base = *squareSnapshot().library;
        Library myLibrary = base;
        Library theirLibrary = base;
        mine(myLibrary);
        theirs(theirLibrary);
        QTEST(namesIn(mergeLibraries(base, myLibrary, theirLibrary)), "names");
    }

    void aMergeKeepsBothSidesSettingsAndAliases()
    {
        const Library base = *squareSnapshot().library;
        Library mine = base;
        Library theirs = base;
        mine.materials[0].options.scaleX = 3;
        theirs.materials[0].options.rotation = 45;
        mergeMaterial(mine, idOf(base, "felt"), idOf(base, "leather"));
        mergeMaterial(theirs, idOf(base, "leather"), idOf(base, "linen"));

        const Library merged = mergeLibraries(base, mine, theirs);
        QCOMPARE(namesIn(merged), "denim,linen");
        QCOMPARE(merged.materials[0].options.scaleX, 3.0f);
        QCOMPARE(merged.materials[0].options.rotation, 45.0f);
        QCOMPARE(merged.resolve(idOf(base, "felt")), idOf(base, "linen"));
    }

    /// MASKWRIGHT_KILLS sets the length of the run.
    void aKillLeavesWholeFiles()
    {
        std::mt19937 random(7);
        for (int kill = qEnvironmentVariable("MASKWRIGHT_KILLS", "20").toInt(); kill > 0; --kill) {
            const Scratch scratch;
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {"--save-for-ever", scratch.path()});
            QVERIFY(child.waitForReadyRead());
            QThread::usleep(random() % 30'000);
            QCOMPARE(child.state(), QProcess::Running);
            child.kill();
            child.waitForFinished();

            const auto abandoned = abandonedJournals(scratch.path("recovery"));
            QCOMPARE(abandoned.size(), 1u);
            const Snapshot recovered = readJournal(abandoned.front().folder).snapshot;
            QVERIFY(isWholeState(recovered));
            QVERIFY(
                isWholeState({loadCharacter(scratch.path("square.mwchar")), recovered.library}));
        }
    }
};

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--save-for-ever") {
        saveForEver(QCoreApplication::arguments().value(2));
    }
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "RecoveryTest.moc"
