#include "core/document/CharacterFile.h"
#include "core/export/ExportStatus.h"
#include "core/library/LibraryEdits.h"
#include "tests/support/ui/Hand.h"
#include "ui/export/ExportDialog.h"
#include "ui/review/LiveReview.h"
#include "ui/widgets/PathField.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTest>

using namespace mw;
using namespace mw::test;

namespace {

void exportOnEverySave(Editor& editor)
{
    editor.answerDialog([&](QDialog& dialog) {
        auto* folder = dialog.findChild<PathField*>()->findChild<QLineEdit*>();
        folder->selectAll();
        folder->insert(editor.scratch().path("out"));
        emit folder->editingFinished();
        dialog.findChild<QCheckBox*>("on_save")->click();
        dialog.accept();
    });
    editor.trigger("export.settings");
}

/// Starts a save, and with it an export, the checks, the journal and a rebuild of the arrays.
void startBackgroundWork(Editor& editor, int round)
{
    editor.workbench().editLibrary("Add", [&](Library& library) {
        addMaterial(library, {.name = QString("extra %1").arg(round)});
    });
    editor.workbench().trigger("file.save");
    editor.find<LiveReview>()->refresh();
}

} // namespace

/// Races the window against its own jobs. Most of its worth is under ThreadSanitizer.
class BusyEditorTest : public QObject {
    Q_OBJECT

private slots:
    void strokesMadeWhileSavingCheckingAndExportingAreKept()
    {
        Editor editor;
        editor.adopt(squareSnapshot());
        const QString path = editor.scratch().path("square.mwchar");
        editor.answerFile(path);
        editor.trigger("file.save");
        exportOnEverySave(editor);

        constexpr int rounds = 4;
        // Clear of the notices, which lie over the foot of the views.
        const auto heightOf = [](int round) { return 0.9f - 0.15f * float(round); };
        for (int round = 0; round < rounds; ++round) {
            Hand hand(editor, round % 2 == 0 ? Hand::Side::Uv : Hand::Side::Surface);
            startBackgroundWork(editor, round);
            hand.press(hand.pixelOf({0.1f, heightOf(round)}));
            for (int step = 2; step < 10; ++step) {
                hand.move(hand.pixelOf({float(step) / 10, heightOf(round)}));
                QCoreApplication::processEvents();
            }
            hand.release();
        }
        editor.trigger("file.save");

        const Snapshot saved = loadSnapshot(path);
        const Paint paint = compositeOf(saved.character.sets.front(), *saved.library);
        for (int round = 0; round < rounds; ++round) {
            QVERIFY(!materialAt(paint, paint.tiling().texelAt({0.5f, heightOf(round)})).isNull());
        }
        QCOMPARE(saved.library->materials.size(), 4 + rounds);
        QCOMPARE(exportState({path}), ExportState::Current);

        startBackgroundWork(editor, rounds);
        editor.restart();
        QCOMPARE(loadCharacter(path).id, saved.character.id);
    }
};

QTEST_MAIN(BusyEditorTest)
#include "BusyEditorTest.moc"
