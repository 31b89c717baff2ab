#include "core/document/SetEdits.h"
#include "core/library/LibraryEdits.h"
#include "core/mesh/Primitives.h"
#include "tests/support/ui/Editor.h"

#include <QDialog>
#include <QTest>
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
};

QTEST_MAIN(ImportUiTest)
#include "ImportUiTest.moc"
