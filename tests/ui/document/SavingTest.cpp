#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "tests/support/ui/Editor.h"

#include <QApplication>
#include <QDialog>
#include <QProcess>
#include <QTest>
#include <QUndoStack>

#include <random>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace mw;
using namespace mw::test;

namespace {

/// The editor, with cast/hero.mwchar open.
struct Hero : Editor {
    QString path = scratch().path("cast/hero.mwchar");
    QString libraryPath = scratch().path("cast/cast.mwlib");

    Hero()
    {
        Snapshot snapshot = squareSnapshot();
        snapshot.character.libraryPath = libraryPath;
        scratch().write("cast/cast.mwlib", encodeLibrary(*snapshot.library, libraryPath));
        saveCharacter(snapshot, path);
        open(path);
    }

    void paint(int tile, int slice)
    {
        workbench().edit("Paint", [&](Snapshot& snapshot) { paintTile(snapshot, tile, slice); });
    }

    void add(const QString& material)
    {
        workbench().editLibrary(
            "Add", [&](Library& library) { addMaterial(library, {.name = material}); });
    }

    void colleagueAdds(const QString& material) const
    {
        Library library = loadLibrary(libraryPath);
        addMaterial(library, {.name = material});
        saveLibrary(library, libraryPath);
    }

    int savedSlice(int tile) const { return sliceOnTile(loadSnapshot(path), tile); }
};

QString addedNames(const Library& library)
{
    QStringList names;
    std::ranges::transform(std::span(library.materials).subspan(4), std::back_inserter(names),
                           &Material::name);
    return names.join(',');
}

/// The process that gets killed: it prints its folder, then a line for each edit that it finishes.
[[noreturn]] void paintForEver()
{
    Editor editor;
    editor.adopt(squareSnapshot(2048));
    for (int tile = 0;; ++tile) {
        editor.workbench().edit(
            "Paint", [&](Snapshot& snapshot) { paintTile(snapshot, tile % 1024, tile % 4); });
        std::puts(qPrintable(editor.scratch().path()));
        std::fflush(stdout);
        QTest::qWait(20);
    }
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aNewCharacterIsSavedWithItsLibrary()
    {
        Editor editor;
        Snapshot snapshot = squareSnapshot();
        paintTile(snapshot, 3, 2);
        editor.adopt(snapshot);
        QVERIFY(editor.window().isWindowModified());
        const QString taken = editor.scratch().write("Ünï côde.mwlib", "someone else's");
        editor.answerFile(editor.scratch().path("Ünï côde"));
        editor.trigger("file.save");

        QCOMPARE(editor.state().path(), editor.scratch().path("Ünï côde.mwchar"));
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(sliceOnTile(loadSnapshot(editor.state().path()), 3), 2);
        QCOMPARE(readFile(taken), "someone else's");
    }

    void aNameWithADotStillGetsItsExtension()
    {
        Hero hero;
        hero.answerFile(hero.scratch().path("cast/hero v1.2"));
        hero.trigger("file.saveAs");
        QCOMPARE(hero.state().path(), hero.scratch().path("cast/hero v1.2.mwchar"));
    }

    void modifiedFollowsWhatIsOnDisk()
    {
        Hero hero;
        QVERIFY(!hero.state().isModified());
        hero.workbench().edit("Select", [](Snapshot& snapshot) {
            select(snapshot.character, wholeRegion(snapshot.character), SelectionMode::Replace);
        });
        QVERIFY(!hero.state().isModified());
        hero.paint(0, 1);
        hero.workbench().trigger("file.save");
        hero.paint(1, 2); // While the save is under way.
        hero.waitForJobs();
        QVERIFY(hero.state().isModified());
        QCOMPARE(hero.savedSlice(0), 1);
        QCOMPARE(hero.savedSlice(1), -1);
        hero.trigger("edit.undo");
        QVERIFY(!hero.state().isModified());
    }

    void closingAsks()
    {
        Hero hero;
        hero.paint(0, 1);
        hero.answerButton("Cancel");
        QVERIFY(!hero.window().close());
        hero.answerButton("Save");
        hero.trigger("file.close");
        QVERIFY(hero.state().document() == nullptr);
        QCOMPARE(hero.savedSlice(0), 1);

        hero.open(hero.path);
        hero.paint(0, 2);
        hero.answerButton("Don't save");
        QVERIFY(hero.window().close());
        QCOMPARE(hero.savedSlice(0), 1);
        hero.restart();
        QCOMPARE(hero.notices(), "");
    }

    void aFailedSaveLosesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("read-only") << "read-only";
        QTest::newRow("vanished folder") << "folder does not exist";
        QTest::newRow("changed by a colleague") << "Someone else";
#ifdef Q_OS_UNIX
        QTest::newRow("full disk") << "cannot be written";
#endif
    }

    void aFailedSaveLosesNothing()
    {
        QFETCH(QString, cause);
        Hero hero;
        hero.paint(0, 1);
        QString kept = hero.path;
        if (cause == "read-only") {
            QFile::setPermissions(hero.path, QFile::ReadOwner);
        } else if (cause == "folder does not exist") {
            QDir(hero.scratch().path()).rename("cast", "moved");
            kept = hero.scratch().path("moved/hero.mwchar");
        } else if (cause == "Someone else") {
            writeFile(hero.path, "theirs");
        }
        const QByteArray before = readFile(kept);
        {
#ifdef Q_OS_UNIX
            rlimit unlimited{};
            getrlimit(RLIMIT_FSIZE, &unlimited);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &unlimited); });
            if (const rlimit small{200, unlimited.rlim_max}; cause == "cannot be written") {
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &small);
            }
#endif
            hero.answerButton("Save");
            hero.trigger("file.close");
        }
        QVERIFY2(hero.notices().contains(cause), qPrintable(hero.notices()));
        QVERIFY(hero.state().isModified());
        QCOMPARE(readFile(kept), before);

        const QString elsewhere = hero.scratch().path("elsewhere.mwchar");
        hero.answerFile(elsewhere);
        hero.press("Save as…");
        QCOMPARE(sliceOnTile({loadCharacter(elsewhere), hero.document().snapshot().library}, 0), 1);
        QVERIFY(!hero.state().isModified());
    }

    void aReadOnlyCharacterSaysSoAsItOpens()
    {
        Hero hero;
        QCOMPARE(hero.notices(), "");
        QFile::setPermissions(hero.path, QFile::ReadOwner);
        hero.trigger("file.revert");
        QVERIFY(hero.notices().contains("hero.mwchar is read-only"));
    }

    void aReadOnlyLibraryDoesNotHoldUpThePaint()
    {
        Hero hero;
        hero.paint(0, 1);
        hero.add("silk");
        QFile::setPermissions(hero.libraryPath, QFile::ReadOwner);
        hero.trigger("file.save");
        QCOMPARE(hero.savedSlice(0), 1);
        QVERIFY(hero.state().isModified());

        QFile::setPermissions(hero.libraryPath, QFile::ReadOwner | QFile::WriteOwner);
        hero.press("Try again");
        QCOMPARE(addedNames(loadLibrary(hero.libraryPath)), "silk");
        QVERIFY(!hero.state().isModified());
    }

    void aClashOverTheLibraryIsTheUsersToSettle_data()
    {
        QTest::addColumn<QString>("names");
        QTest::newRow("Merge both") << "wood,silk";
        QTest::newRow("Use theirs") << "wood";
        QTest::newRow("Keep only mine") << "silk";
    }

    void aClashOverTheLibraryIsTheUsersToSettle()
    {
        Hero hero;
        hero.add("silk");
        hero.colleagueAdds("wood");
        hero.trigger("file.save");
        QCOMPARE(addedNames(loadLibrary(hero.libraryPath)), "wood");
        hero.press(QTest::currentDataTag());
        hero.trigger("file.save");
        QTEST(addedNames(loadLibrary(hero.libraryPath)), "names");
        QTEST(addedNames(hero.document().library()), "names");
        QVERIFY(!hero.state().isModified());
    }

    void undoingPastAReloadKeepsAColleaguesChange()
    {
        Hero hero;
        hero.colleagueAdds("wood");
        QTRY_COMPARE_WITH_TIMEOUT(addedNames(hero.document().library()), "wood", 30'000);
        QVERIFY(!hero.state().isModified());
        hero.trigger("edit.undo");
        QVERIFY(hero.notices().contains("older"));
        hero.paint(0, 1);
        hero.trigger("file.save");
        QCOMPARE(addedNames(loadLibrary(hero.libraryPath)), "wood");
        hero.add("silk");
        hero.trigger("file.save");
        QCOMPARE(addedNames(loadLibrary(hero.libraryPath)), "wood");
    }

    void aReloadWaitsWhileThereIsSomethingToRedo()
    {
        Hero hero;
        hero.paint(0, 1);
        hero.trigger("edit.undo");
        hero.colleagueAdds("wood");
        QTRY_VERIFY_WITH_TIMEOUT(hero.notices().contains("left to redo"), 30'000);
        hero.trigger("edit.redo");
        QTRY_COMPARE_WITH_TIMEOUT(addedNames(hero.document().library()), "wood", 30'000);
        QCOMPARE(sliceOnTile(hero.document().snapshot(), 0), 1);
        QCOMPARE(hero.notices(), "");
    }

    void closingWhileAnotherOpensAsksAboutTheOneOnShow()
    {
        Hero hero;
        const QString other = hero.scratch().write("cast/other.mwchar", readFile(hero.path));
        hero.paint(0, 1);
        hero.answerButton("Don't save");
        hero.workbench().openPaths({other});
        hero.answerDialog([&](QDialog& dialog) {
            hero.waitForJobs();
            dialog.reject();
        });
        QVERIFY(!hero.window().close());
        QCOMPARE(hero.state().path(), hero.path);
        QCOMPARE(sliceOnTile(hero.document().snapshot(), 0), 1);
    }

    void anUnreadableLibraryIsNeverSavedOver()
    {
        Hero hero;
        hero.paint(0, 1);
        hero.trigger("file.save");
        hero.trigger("file.close");
        const QByteArray whole = readFile(hero.libraryPath);
        writeFile(hero.libraryPath, "<<<<<<< ours\n" + whole);
        hero.open(hero.path);
        QVERIFY(hero.notices().contains("cast.mwlib"));
        hero.add("silk");
        hero.trigger("file.save");
        QCOMPARE(readFile(hero.libraryPath), "<<<<<<< ours\n" + whole);
        writeFile(hero.libraryPath, whole);
        QCOMPARE(hero.savedSlice(0), 1);
    }

    void aDamagedCharacterCanBeSalvaged()
    {
        Hero hero;
        hero.paint(0, 1);
        hero.trigger("layer.add");
        hero.paint(1, 2);
        hero.trigger("file.save");
        hero.trigger("file.close");
        QByteArray bytes = readFile(hero.path);
        bytes[bytes.indexOf("\x28\xb5\x2f\xfd", bytes.indexOf("sets/0/1.tiles")) + 8] ^= 0x55;
        writeFile(hero.path, bytes);

        hero.open(hero.path);
        QVERIFY(hero.state().document() == nullptr);
        hero.press("Salvage what is whole");
        QVERIFY2(hero.notices().contains("Layer 2"), qPrintable(hero.notices()));
        const std::vector<Layer>& layers = hero.document().character().sets.front().layers;
        QCOMPARE(layers[0].paint.occupied(), std::vector{0});
        QVERIFY(layers[1].paint.empty());
        QCOMPARE(hero.state().path(), "");
    }

    void recoveredWorkStillRespectsOtherPeoplesFiles()
    {
        Hero hero;
        hero.paint(5, 3);
        hero.add("silk");
        hero.restart();
        hero.restart(); // An offer that was not answered stands.
        hero.colleagueAdds("wood");
        hero.press("Recover");
        QCOMPARE(hero.state().path(), hero.path);
        hero.trigger("file.save");
        QCOMPARE(hero.savedSlice(5), 3);
        QCOMPARE(addedNames(loadLibrary(hero.libraryPath)), "wood");
        hero.press("Merge both");
        hero.trigger("file.save");
        hero.restart();
        QCOMPARE(hero.notices(), "");
    }

    /// MASKWRIGHT_KILLS sets the length of the run.
    void aKilledEditorGivesBackItsEdits()
    {
        std::mt19937 random(7);
        for (int kill = qEnvironmentVariable("MASKWRIGHT_KILLS", "2").toInt(); kill > 0; --kill) {
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(), {"--paint-for-ever"});
            QVERIFY(child.waitForReadyRead(120'000));
            QTest::qWait(int(random() % 400));
            const QByteArrayList finished = child.readAll().trimmed().split('\n');
            QTest::qWait(1000);
            child.kill();
            child.waitForFinished();

            Editor editor;
            QDir folder(finished.front().trimmed());
            QVERIFY(folder.rename(".recovery", editor.scratch().path(".recovery")));
            folder.removeRecursively();
            editor.restart();
            editor.press("Recover");
            QVERIFY(editor.state().document() != nullptr);
            for (int tile = 0; tile < finished.size(); ++tile) {
                QCOMPARE(sliceOnTile(editor.document().snapshot(), tile), tile % 4);
            }
        }
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--paint-for-ever") {
        paintForEver();
    }
    SavingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "SavingTest.moc"
