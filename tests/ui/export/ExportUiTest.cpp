#include "core/base/Files.h"
#include "core/export/ExportStatus.h"
#include "tests/support/core/Square.h"
#include "tests/support/ui/Editor.h"
#include "ui/export/ExportDialog.h"
#include "ui/widgets/PathField.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace mw;

namespace {

void typeFolder(QDialog& dialog, const QString& folder)
{
    auto* edit = dialog.findChild<PathField*>()->findChild<QLineEdit*>();
    edit->selectAll();
    edit->insert(folder);
    emit edit->editingFinished();
}

void openSavedSquare(test::Editor& editor, const Snapshot& snapshot = test::squareSnapshot())
{
    editor.adopt(snapshot);
    editor.answerFile(editor.scratch().path("square.mwchar"));
    editor.trigger("file.save");
}

void paint(test::Editor& editor, int tile)
{
    editor.workbench().edit("Paint",
                            [&](Snapshot& snapshot) { test::paintTile(snapshot, tile, 1); });
}

ExportState stateOf(test::Editor& editor)
{
    return exportState({editor.state().path(), editor.document().snapshot()});
}

} // namespace

class ExportUiTest : public QObject {
    Q_OBJECT

private slots:
    void theProjectIsChosenOnceAndThenUpdatedWithNoQuestion()
    {
        test::Editor editor;
        editor.scratch().write("game/Game.uproject", "{}");
        openSavedSquare(editor);
        QString target;
        editor.answerDialog([&](QDialog& dialog) {
            typeFolder(dialog, editor.scratch().path("game"));
            target = dialog.findChild<QComboBox*>("target")->currentText();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("export.repeat");
        QCOMPARE(target, "Unreal Engine");
        QVERIFY(editor.notices().contains("maskwright_import.py"));
        QCOMPARE(stateOf(editor), ExportState::Current);

        paint(editor, 3);
        QCOMPARE(stateOf(editor), ExportState::OutOfDate);
        editor.trigger("export.repeat");
        QCOMPARE(stateOf(editor), ExportState::Current);
    }

    void savingExportsIfAskedTo()
    {
        test::Editor editor;
        openSavedSquare(editor);
        editor.answerDialog([&](QDialog& dialog) {
            typeFolder(dialog, editor.scratch().path("out"));
            dialog.findChild<QCheckBox*>("on_save")->click();
            dialog.accept();
        });
        editor.trigger("export.settings");
        paint(editor, 3);
        editor.trigger("file.save");
        QCOMPARE(stateOf(editor), ExportState::Current);
    }

    void aFolderThatOnlyTheFileNamesIsNotWrittenTo()
    {
        test::Editor editor;
        const QString folder = QFileInfo(editor.scratch().write("theirs/note.txt", "")).path();
        Snapshot snapshot = test::squareSnapshot();
        snapshot.character.libraryPath = editor.scratch().path("cast.mwlib");
        rememberExport(snapshot.character, {.folder = folder, .onSave = true});
        openSavedSquare(editor, snapshot);
        QVERIFY(editor.notices().contains("Confirm that folder"));

        QString offered;
        editor.answerDialog([&](QDialog& dialog) {
            offered = dialog.findChild<PathField*>()->path();
            dialog.reject();
        });
        editor.trigger("export.repeat");
        QCOMPARE(offered, folder);
        QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"note.txt"});
    }

    void whatTheEngineCannotDoIsSaidBeforehand()
    {
        test::Editor editor;
        Snapshot snapshot = test::squareSnapshot();
        snapshot.character.sets[0].options.tessellation = Tessellation::Silhouette;
        openSavedSquare(editor, snapshot);
        QString note;
        editor.answerDialog([&](QDialog& dialog) {
            dialog.findChild<QComboBox*>("target")->setCurrentText("Unreal Engine");
            editor.waitForJobs();
            note = dialog.findChild<QLabel*>("note")->text();
            dialog.reject();
        });
        editor.trigger("export.settings");
        QVERIFY2(note.contains("cannot displace"), qPrintable(note));
    }

    void aRefusalIsShown()
    {
        test::Editor editor;
        editor.scratch().write("out/maskwright.json", "someone else's");
        openSavedSquare(editor);
        editor.answerDialog([&](QDialog& dialog) {
            typeFolder(dialog, editor.scratch().path("out"));
            dialog.done(ExportDialog::calibrate);
        });
        editor.trigger("export.settings");
        QVERIFY(editor.notices().contains("Nothing was exported"));
        QCOMPARE(readFile(editor.scratch().path("out/maskwright.json")), "someone else's");
    }
};

QTEST_MAIN(ExportUiTest)
#include "ExportUiTest.moc"
