#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/export/ExportStatus.h"
#include "core/export/Target.h"
#include "core/export/folder/FileNames.h"
#include "core/library/LibraryEdits.h"
#include "core/library/LibraryFile.h"
#include "tests/support/Scratch.h"
#include "tests/support/core/Square.h"

#include <QRegularExpression>
#include <QTest>

using namespace mw;

namespace {

/// Denim, with one tile of felt.
ExportSource savedSquare(const test::Scratch& scratch, const QString& name)
{
    Snapshot snapshot = test::squareSnapshot();
    snapshot.character.libraryPath = scratch.path("cast.mwlib");
    test::paintTile(snapshot, 0, 1);
    saveLibrary(*snapshot.library, snapshot.character.libraryPath);
    saveCharacter(snapshot, scratch.path(name));
    return {scratch.path(name), snapshot};
}

ExportSource withLibrary(ExportSource source, const std::function<void(Library&)>& change)
{
    Library library = *source.snapshot->library;
    change(library);
    source.snapshot->library = std::make_shared<Library>(library);
    return source;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void theStateFollowsPaintLookAndLibrary_data()
    {
        QTest::addColumn<QString>("target");
        for (const ExportTarget& target : exportTargets()) {
            QTest::newRow(qPrintable(target.name)) << target.name;
        }
    }

    void theStateFollowsPaintLookAndLibrary()
    {
        const QFETCH(QString, target);
        const test::Scratch scratch;
        const QString folder = scratch.path("out");
        const ExportSource source = savedSquare(scratch, "square.mwchar");
        QCOMPARE(exportState(source, folder), ExportState::Never);

        const ExportResult result = exportCharacters({source}, {folder, target});
        QCOMPARE(exportState(source, folder), ExportState::Current);
        QCOMPARE(exportState({source.path}, folder), ExportState::Current);

        ExportSource painted = source;
        test::paintTile(*painted.snapshot, 5, 1);
        QCOMPARE(exportState(painted, folder), ExportState::OutOfDate);
        const auto rescale = [](Library& library) { library.materials[1].options.scaleX = 3; };
        QCOMPARE(exportState(withLibrary(source, rescale), folder), ExportState::OutOfDate);
        const auto swap = [](Library& library) {
            moveMaterial(library, library.materials[1].id, 0);
        };
        QCOMPARE(exportState(withLibrary(source, swap), folder), ExportState::SlicesShifted);

        QFile::remove(folder + '/' + result.json["masks"][0]["file"].toString());
        QCOMPARE(exportState(source, folder), ExportState::OutOfDate);
    }

    void onlyAChangeToTheSlicesThatItPicksShiftsAnExport()
    {
        const test::Scratch scratch;
        const ExportSource source = savedSquare(scratch, "square.mwchar");
        exportCharacters({source}, {scratch.path("out"), "unity-urp"});
        const auto shiftedBy = [&](const std::function<void(Library&)>& change) {
            return exportsShiftedBy(*withLibrary(source, change).snapshot->library,
                                    scratch.path("out"));
        };
        const std::vector<Material>& all = source.snapshot->library->materials;
        QVERIFY(
            shiftedBy([](Library& library) { addMaterial(library, {.name = "wool"}); }).empty());
        QVERIFY(shiftedBy([&](Library& library) { removeMaterial(library, all[2].id); }).empty());
        const auto merged =
            shiftedBy([&](Library& library) { mergeMaterial(library, all[1].id, all[3].id); });
        QCOMPARE(merged.size(), 1);
        QCOMPARE(merged[0].path, source.path);
    }

    void othersFollowALibraryChangeThatIsNotSavedYet()
    {
        const test::Scratch scratch;
        const ExportSettings settings{scratch.path("out")};
        const ExportSource source = savedSquare(scratch, "square.mwchar");
        const ExportSource other{scratch.path("other.mwchar"), source.snapshot};
        saveCharacter(*other.snapshot, other.path);
        exportCharacters({source, other}, settings);

        const auto swap = [](Library& library) {
            moveMaterial(library, library.materials[1].id, 0);
        };
        const ExportResult result = exportCharacters({withLibrary(source, swap)}, settings);
        QCOMPARE(result.notes.filter("other: Exported again too").size(), 1);
        QCOMPARE(exportState(withLibrary(other, swap), settings.folder), ExportState::Current);
    }

    void aCancelledExportLeavesNoTrace()
    {
        const test::Scratch scratch;
        const ExportSource source = savedSquare(scratch, "square.mwchar");
        const Progress cancelling([](double done) { return done < 1; });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportCharacters({source}, {scratch.path("new/out")}, cancelling));
        QVERIFY(!QFileInfo::exists(scratch.path("new")));
    }

    void namesAreMadeFitForEverySystem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("portable");
        QTest::newRow("ordinary") << "Material.001 (old)" << "Material.001 (old)";
        QTest::newRow("another script") << "鎧" << "鎧";
        QTest::newRow("upwards") << "../a\\b" << "_._a_b";
        QTest::newRow("dots") << ".." << "__";
        QTest::newRow("empty") << "" << "_";
        QTest::newRow("a device on Windows") << "nul.x" << "_nul.x";
        QTest::newRow("hidden from Unity") << "body~" << "body_";
        QTest::newRow("a sidecar") << "body.meta" << "body_meta";
        QTest::newRow("two lines") << "a\nb" << "a_b";
    }

    void namesAreMadeFitForEverySystem()
    {
        const QFETCH(QString, text);
        QTEST(portableName(text), "portable");
        QVERIFY(staysInside(portableName(text)));
        QVERIFY(asciiName(text).contains(QRegularExpression("\\A[A-Za-z0-9_]+\\z")));
    }

    void pathsThatLeaveAreKnown()
    {
        for (const char* path : {"", "/a", "a/../../b", "..", "C:/a", "a\\..\\b", "a/.. /b"}) {
            QVERIFY2(!staysInside(path), path);
        }
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"
