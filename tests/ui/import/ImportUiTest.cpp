#include "core/document/SetEdits.h"
#include "core/library/LibraryEdits.h"
#include "core/mesh/Primitives.h"
#include "tests/support/ui/ToolFixture.h"

#include <QDialog>
#include <QListWidget>
#include <QTest>
#include <QTreeWidget>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;

class ImportUiTest : public QObject {
    Q_OBJECT

private slots:
    void aMeshMaterialBecomesItsClosestNamesake()
    {
        Library library = *squareSnapshot().library;
        const MaterialId worn = addMaterial(library, {.name = "Worn leather"});
        Mesh mesh = makePlane();
        mesh.materials.front().name = "Belt, worn leather";
        const auto surface = std::make_shared<Surface>(std::make_shared<Mesh>(std::move(mesh)));
        Editor editor;
        editor.adopt({makeCharacter(surface, library, 256), std::make_shared<Library>(library)});

        editor.answerDialog([&](QDialog& dialog) {
            editor.waitForJobs();
            dialog.accept();
        });
        editor.trigger("import.meshMaterials");

        QCOMPARE(sliceOnTile(editor.document().snapshot(), 5), library.sliceOf(worn));
        QCOMPARE(editor.document().history().count(), 1);
    }

    void whatTheMeshKnowsBecomesPaint_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("vertex colours") << "import.vertexColors";
        QTest::newRow("mesh materials") << "import.meshMaterials";
    }
    void whatTheMeshKnowsBecomesPaint()
    {
        QFETCH(QString, action);
        Mesh mesh = twoSquares({2, 0, 0});
        mesh.colors.assign(4, {255, 0, 0, 255});
        mesh.colors.resize(8, {0, 0, 255, 255});
        mesh.materials = {{"Coat"}, {"Boots"}};
        mesh.materialOf = {0, 0, 1, 1};
        Editor editor;
        editor.adopt(snapshotOf(mesh));
        editor.answerDialog([&](QDialog& dialog) {
            auto& values = *dialog.findChild<QTreeWidget*>();
            QTRY_COMPARE(values.topLevelItemCount(), 2);
            const QString second = action == "import.meshMaterials" ? "Boots" : "#0000ff";
            values.setCurrentItem(values.findItems(second, Qt::MatchExactly).value(0));
            dialog.findChild<QListWidget*>("importMaterials")->setCurrentRow(1 + leather);
            dialog.accept();
        });
        editor.trigger(action);
        const auto sliceOn = [&](size_t set, glm::vec2 uv) {
            const Paint& paint = editor.document().masks()[set].composite();
            return editor.document().library().sliceOf(
                materialAt(paint, paint.tiling().texelAt(uv)));
        };
        QCOMPARE(sliceOn(0, {0.25f, 0.5f}), unassigned);
        QCOMPARE(sliceOn(1, {0.75f, 0.5f}), leather);
    }
};

QTEST_MAIN(ImportUiTest)
#include "ImportUiTest.moc"
