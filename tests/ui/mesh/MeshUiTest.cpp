#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/image/ImageFile.h"
#include "core/library/LibraryFile.h"
#include "core/mesh/Primitives.h"
#include "core/transfer/NewCharacter.h"
#include "tests/support/ui/ToolFixture.h"
#include "ui/mesh/SourceWatcher.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/SliderField.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;

namespace {

const QByteArray corners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const QByteArray square = corners + "f 1/1 2/2 3/3 4/4\n";
const QByteArray upsideDown = corners + "# turned\nf 1/3 2/4 3/1 4/2\n";

void choose(QWidget& parent, const char* name, int index)
{
    auto* box = parent.findChild<QComboBox*>(name);
    box->setCurrentIndex(index);
    emit box->activated(index);
}

/// A saved square with felt on its first tile, and a colour map found by name.
QString saveSquare(const Scratch& scratch, const QByteArray& obj = square)
{
    scratch.write("square_color.png", encodePng(Rgba8Image(4, 4, Rgba8(255))));
    const QString path = scratch.write("square.obj", obj);
    const ImportedMesh imported = importMesh(path);
    Snapshot snapshot = squareSnapshot();
    snapshot.character =
        characterFromMesh(surfaceOf(imported.mesh, 0, path),
                          {path, imported.hash, imported.placement}, *snapshot.library, 256);
    snapshot.character.libraryPath = scratch.path("cast.mwlib");
    paintTile(snapshot, 0, 1);
    saveLibrary(*snapshot.library, scratch.path("cast.mwlib"));
    saveCharacter(snapshot, scratch.path("square.mwchar"));
    return scratch.path("square.mwchar");
}

void letFilesSettle(Editor& editor)
{
    for (int look = 0; look < 2; ++look) {
        editor.waitForJobs();
        editor.find<SourceWatcher>()->look();
    }
    editor.waitForJobs();
}

} // namespace

class MeshUiTest : public QObject {
    Q_OBJECT

private slots:
    void makesACharacterFromAMesh()
    {
        Editor editor;
        editor.answerFile(editor.scratch().write("square.obj", square));
        editor.answerDialog([&](QDialog& dialog) {
            editor.waitForJobs();
            QVERIFY(dialog.findChild<QLabel*>("importNotes")->text().contains("no units"));
            choose(dialog, "meshUnit", 1);
            choose(dialog, "maskSize", 1);
            choose(dialog, "libraryChoice", 2);
            editor.waitForJobs();
            emit dialog.findChild<QDialogButtonBox*>()->accepted();
            editor.waitForJobs();
        });
        editor.trigger("mesh.new");

        const Character& character = editor.document().character();
        QCOMPARE(character.surface->bounds().max.y, 0.1f);
        QCOMPARE(character.sets[0].size(), 512);
        QCOMPARE(loadLibrary(editor.scratch().path("Materials.mwlib")).id,
                 editor.document().library().id);
    }

    void saysWhyAMeshCannotBeUsed()
    {
        Editor editor;
        QString problem;
        editor.answerDialog([&](QDialog& dialog) {
            editor.waitForJobs();
            problem = dialog.findChild<QLabel*>("importProblem")->text();
            dialog.reject();
        });
        editor.workbench().openPaths({editor.scratch().write("bare.obj", corners + "f 1 2 3\n")});
        QTRY_VERIFY(problem.contains("no UVs"));
        QVERIFY(!editor.state().document());
    }

    void reloadsAChangedMeshAsOneUndoStep()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch()));
        letFilesSettle(editor);
        const Snapshot before = editor.document().snapshot();
        editor.scratch().write("square.obj", upsideDown);
        letFilesSettle(editor);

        QCOMPARE(sliceOnTile(editor.document().snapshot(), 15), 1);
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), -1);
        editor.trigger("edit.undo");
        letFilesSettle(editor);
        QVERIFY(editor.document().snapshot() == before);
    }

    void asksBeforeADoubtfulReloadAndShowsTheDoubt()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch()));
        letFilesSettle(editor);
        editor.scratch().write("square.obj",
                               corners + "v 0 0 1\nvt .4 .1\nf 1/1 2/2 3/3\nf 1/1 4/4 5/5\n");
        letFilesSettle(editor);
        QCOMPARE(editor.document().history().count(), 0);

        editor.press("Reload anyway");
        QVERIFY(editor.state().highlights().contains("meshChange"));
        editor.trigger("edit.undo");
        QVERIFY(!editor.state().highlights().contains("meshChange"));
    }

    void aHalfWrittenMeshCostsNoPaint()
    {
        Editor editor;
        const QByteArray lower = corners + "f 1/1 2/2 3/3\n";
        editor.open(saveSquare(editor.scratch(), lower + "f 1/1 3/3 4/4\n"));
        for (const QByteArray& obj : {lower, lower + "f 1/1 3/3 4/4\n"}) {
            letFilesSettle(editor);
            editor.scratch().write("square.obj", obj);
        }
        letFilesSettle(editor);
        QCOMPARE(editor.document().character().mesh().triangles.size(), 2U);
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), 1);
    }

    void noticesAChangedTexture()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch()));
        letFilesSettle(editor);
        const QSignalSpy reloads(&editor.state(), &EditorState::texturesChanged);
        editor.scratch().write("square_color.png", encodePng(Rgba8Image(64, 64, Rgba8(9))));
        letFilesSettle(editor);
        QCOMPARE(reloads.count(), 1);
    }

    void relinksFilesThatMoved()
    {
        Editor editor;
        const Scratch& scratch = editor.scratch();
        const QString character = saveSquare(scratch);
        const std::pair<QString, QString> moves[] = {{"square.obj", "mesh.replace"},
                                                     {"cast.mwlib", "mesh.relinkLibrary"},
                                                     {"square_color.png", "mesh.relinkTextures"}};
        for (const auto& [name, action] : moves) {
            scratch.write(action + '/' + name, readFile(scratch.path(name)));
            QFile::remove(scratch.path(name));
        }
        editor.open(character);
        for (const auto& [name, action] : {moves[1], moves[2], moves[0]}) {
            letFilesSettle(editor);
            QVERIFY2(editor.notices().contains(name + " is missing"), qPrintable(editor.notices()));
            editor.answerFile(scratch.path(action + '/' + name));
            editor.trigger(action);
        }
        letFilesSettle(editor);
        QVERIFY2(!editor.notices().contains("is missing"), qPrintable(editor.notices()));
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), 1);
        QVERIFY(QFile::exists(editor.document().character().baseMaps[0].colorMap));
    }

    void correctsTheAxisAndTakesBaseMaps()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch()));
        const std::vector<Layer> layers = editor.document().character().sets[0].layers;
        choose(editor.window(), "meshUp", 1);
        editor.waitForJobs();
        QCOMPARE(editor.document().character().surface->bounds().min.z, -1.0f);
        QVERIFY(editor.document().character().sets[0].layers == layers);

        emit editor.find<OptionForm>("baseMaps")
            ->committed("metallic_map", editor.scratch().path("square_color.png"));
        QCOMPARE(editor.document().character().baseMaps[0].metallic, 1.0f);
    }

    void aTypedHeightOutlastsAReload()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch()));
        editor.workbench().showPanel("mesh");
        auto& height = *editor.find<SliderField>("meshHeight");
        QTest::keyClick(&height, Qt::Key_Return);
        QTest::keyClicks(height.findChild<QLineEdit*>(), "1.8");
        QTest::keyClick(height.findChild<QLineEdit*>(), Qt::Key_Return);
        letFilesSettle(editor);
        QCOMPARE(editor.document().character().surface->bounds().max.y, 1.8f);
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), 1);

        editor.scratch().write("square.obj", upsideDown);
        letFilesSettle(editor);
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 15), 1);
        QCOMPARE(editor.document().character().surface->bounds().max.y, 1.8f);
    }

    void paintFollowsAChangeOfUvChannel()
    {
        Mesh mesh = makePlane();
        mesh.uvSets.push_back(mesh.uvSets[0]);
        for (glm::vec2& uv : mesh.uvSets[1]) {
            uv = 1.0f - uv;
        }
        Snapshot snapshot = snapshotOf(mesh);
        paintTile(snapshot, 0, felt);
        Editor editor;
        editor.adopt(snapshot);
        choose(editor.window(), "meshUvChannel", 1);
        editor.waitForJobs();
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 15), felt);
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), unassigned);
    }

    void paintIsCopiedToAnotherLevelOfDetail()
    {
        Editor editor;
        const QString source = saveSquare(editor.scratch());
        Snapshot lod = snapshotOf(makePlane(4));
        lod.library =
            std::make_shared<const Library>(loadLibrary(editor.scratch().path("cast.mwlib")));
        editor.adopt(lod);
        editor.answerFile(source);
        editor.trigger("mesh.copyPaint");
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), felt);
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 15), unassigned);
    }

    void aMeshThatCannotBeReloadedOffersWaysOn()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch()));
        letFilesSettle(editor);
        editor.scratch().write("square.obj", corners + "f 1 2 3\n");
        letFilesSettle(editor);
        editor.answerFile(editor.scratch().write("square_v2.obj", upsideDown));
        editor.press("Choose another file…");
        QTRY_COMPARE(sliceOnTile(editor.document().snapshot(), 15), felt);
    }

    void hidesAndIsolatesParts()
    {
        Editor editor;
        editor.open(saveSquare(editor.scratch(),
                               corners + "o Coat\nf 1/1 2/2 3/3\no Belt\nf 1/1 3/3 4/4\n"));
        editor.workbench().showPanel("parts");
        editor.press("Isolate");
        QCOMPARE(editor.state().hiddenTriangles(), (TriangleFlags{false, true}));
        editor.press("Hide or show");
        QCOMPARE(editor.state().hiddenTriangles(), (TriangleFlags{true, true}));
        editor.press("Show all");
        QVERIFY(editor.state().hiddenTriangles().empty());
    }
};

QTEST_MAIN(MeshUiTest)
#include "MeshUiTest.moc"
