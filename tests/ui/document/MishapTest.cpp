#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/export/ExportStatus.h"
#include "core/export/folder/FolderTransaction.h"
#include "core/library/LibraryFile.h"
#include "tests/support/ui/Hand.h"
#include "ui/mesh/SourceWatcher.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/SliderField.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;

namespace {

/// The editor, with a saved square open that has felt on its first tile.
struct Square : Editor {
    QString path = scratch().path("square.mwchar");
    QString out = scratch().path("out");

    explicit Square(const std::function<void(Square&, Snapshot&)>& change = {})
    {
        Snapshot snapshot = squareSnapshot();
        snapshot.character.libraryPath = scratch().path("cast.mwlib");
        paintTile(snapshot, 0, 1);
        if (change) {
            change(*this, snapshot);
        }
        saveLibrary(*snapshot.library, snapshot.character.libraryPath);
        saveCharacter(snapshot, path);
        open(path);
    }

    /// Whether a stroke in the 3D view still paints.
    bool paints()
    {
        const Snapshot before = document().snapshot();
        Hand hand(*this, Hand::Side::Surface);
        const float v = 0.1f * float(++m_strokes);
        hand.drag({hand.pixelOf(glm::vec2(0.3f, v)), hand.pixelOf(glm::vec2(0.7f, v))});
        return document().snapshot() != before;
    }

private:
    int m_strokes = 0;
};

void exportsOnSave(Square& square, Snapshot& snapshot)
{
    QDir().mkpath(square.out);
    rememberExport(snapshot.character, {.folder = square.out, .onSave = true});
    QSettings().setValue("export/folders", QStringList{square.out});
}

/// Once nothing is left to load.
QImage finishedPicture(Viewport& view)
{
    bool isLoading = true;
    const QObject listener;
    QObject::connect(&view, &Viewport::drawn, &listener,
                     [&](const RenderStats& stats) { isLoading = stats.loading || stats.reduced; });
    QImage picture;
    return QTest::qWaitFor([&] { return picture = view.picture(), !isLoading; }, 120'000)
               ? picture
               : QImage();
}

} // namespace

/// What goes wrong around the editor must cost no work.
class MishapTest : public QObject {
    Q_OBJECT

private slots:
    void panelsFloatAndDockAgain()
    {
        Square square;
        const Snapshot before = square.document().snapshot();
        auto& view = *square.find<Viewport>("surfaceView");
        const QImage docked = finishedPicture(view);
        const auto docks = square.window().findChildren<QDockWidget*>();
        QVERIFY(docks.size() > 4);
        for (QDockWidget* dock : docks) {
            dock->setFloating(true);
            dock->move(2000, 0);
        }
        square.waitForJobs();
        QVERIFY(square.paints());
        square.trigger("edit.undo");
        square.trigger("view.resetLayout");
        QVERIFY(std::ranges::none_of(docks, &QDockWidget::isFloating));
        QVERIFY(square.document().snapshot() == before);
        QTRY_COMPARE(view.size(), docked.size());
    }

    void aNewContextDrawsTheSamePicture()
    {
        if (!Viewport::hasOpenGl()) {
            QSKIP("No OpenGL 4.5.");
        }
        Square square;
        QVERIFY(square.paints());
        auto& view = *square.find<Viewport>("surfaceView");
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&view, &leave);
        view.setFixedSize(view.size());
        const QImage before = finishedPicture(view);
        QVERIFY(before.pixel(before.rect().center()) != before.pixel(0, 0));

        // Qt destroys a view's context when it moves to another window.
        QWidget& pane = *view.parentWidget();
        QWidget elsewhere;
        for (QWidget* home : {&elsewhere, &pane}) {
            const QSignalSpy losses(view.findChild<QOpenGLWidget*>()->context(),
                                    &QOpenGLContext::aboutToBeDestroyed);
            view.setParent(home);
            view.show();
            home->show();
            QVERIFY(QTest::qWaitForWindowExposed(home->window()));
            QCOMPARE(finishedPicture(view), before);
            QCOMPARE(losses.count(), 1);
        }
        QVERIFY(square.paints());
        QVERIFY(finishedPicture(view) != before);
    }

    void aMeshThatStopsItsReaderIsAMessage_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("loop.dae")
            << QByteArray("<COLLADA version='1.4.1'><library_nodes><node id='a'>"
                          "<instance_node url='#a'/></node></library_nodes><library_visual_scenes>"
                          "<visual_scene id='s'><node><instance_node url='#a'/></node>"
                          "</visual_scene></library_visual_scenes><scene>"
                          "<instance_visual_scene url='#s'/></scene></COLLADA>")
            << "reader crashed";
        QTest::newRow("endless.ply")
            << QByteArray("ply\nformat ascii 1.0\nelement vertex 2000000000\nproperty float x\n")
            << "reader hung";
    }

    void aMeshThatStopsItsReaderIsAMessage()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Square square;
        const Snapshot before = square.document().snapshot();
        square.answerFile(square.scratch().write(QTest::currentDataTag(), bytes));
        square.trigger("mesh.replace");
        QVERIFY2(square.notices().contains(cause) &&
                     square.notices().contains(QTest::currentDataTag()),
                 qPrintable(square.notices()));
        QVERIFY(square.document().snapshot() == before);
        QVERIFY(square.paints());
    }

    void theFilesThatAMeshNamesAreWatchedButRedoIsKept()
    {
        Square square([](Square& square, Snapshot& snapshot) {
            snapshot.character.meshPath = square.scratch().write(
                "coat.gltf", R"({"buffers": [{"uri": "data/my%20bytes.bin"}]})");
            square.scratch().write("data/my bytes.bin", "old");
        });
        const auto look = [&] {
            for (int turn = 0; turn < 2; ++turn) {
                square.waitForJobs();
                square.find<SourceWatcher>()->look();
            }
            square.waitForJobs();
        };
        QVERIFY(square.paints());
        square.trigger("edit.undo");
        look();
        square.workbench().dismiss("meshChange");
        square.scratch().write("data/my bytes.bin", "newer");
        look();
        QVERIFY2(square.notices().contains("coat.gltf has changed"), qPrintable(square.notices()));
        QVERIFY(square.document().history().canRedo());
    }

    void anExportThatWasCutShortIsAnnouncedAndCompleted()
    {
        Square square(exportsOnSave);
        square.trigger("export.repeat");
        // As a kill leaves it: a journal, and a file that it lists still waiting.
        const QString manifest = square.out + "/maskwright.json";
        const QByteArray bytes = readFile(manifest);
        square.scratch().write("out/.maskwright-staging/" + contentHash("maskwright.json"), bytes);
        square.scratch().write("out/.maskwright-staging/journal.json",
                               R"({"format": "maskwright-export-journal", "version": 1,
                                   "replace": ["maskwright.json"], "remove": []})");
        writeFile(manifest, bytes + " ");
        QCOMPARE(exportState({square.path}), ExportState::Incomplete);

        square.restart();
        square.waitForJobs();
        QVERIFY2(square.notices().contains("is incomplete"), qPrintable(square.notices()));
        square.press("Complete it");
        QCOMPARE(exportState({square.path}), ExportState::Current);
    }

    void anExportOnSaveCanBeCancelledButOutlastsQuitting()
    {
        Square square(exportsOnSave);
        for (const bool cancel : {true, false}) {
            QVERIFY(square.paints());
            {
                const FolderTransaction holdingItUp(square.out);
                square.workbench().trigger("file.save");
                QTRY_VERIFY_WITH_TIMEOUT(!square.state().isModified(), 120'000);
                if (cancel) {
                    square.find<QToolButton>("cancelJob")->click();
                }
            }
            if (cancel) {
                square.waitForJobs();
            }
            square.restart();
            QCOMPARE(exportState({square.path}),
                     cancel ? ExportState::Never : ExportState::Current);
            square.open(square.path);
        }
    }

    void numberFieldsTakeACommaOrAPoint()
    {
        for (const QLocale& locale : {QLocale(QLocale::German), QLocale::c()}) {
            QLocale::setDefault(locale);
            for (const char* typed : {"1,250", "1.250"}) {
                SliderField field("Scale", 0, 2000);
                field.show();
                QTest::keyClick(&field, Qt::Key_Return);
                auto* editor = field.findChild<QLineEdit*>();
                QVERIFY(editor != nullptr);
                QTest::keyClicks(editor, typed);
                QTest::keyClick(editor, Qt::Key_Return);
                QCOMPARE(field.value(), 1.25);
            }
        }
    }
};

QTEST_MAIN(MishapTest)
#include "MishapTest.moc"
