#include "core/document/SetEdits.h"
#include "core/library/LibraryEdits.h"
#include "core/mesh/Primitives.h"
#include "core/review/ReviewFile.h"
#include "tests/support/ui/Editor.h"
#include "ui/shell/OptionBinding.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/SliderField.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSemaphore>
#include <QTest>
#include <QTextBrowser>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;

namespace {

void clickCell(RowList& list, int row, int column)
{
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, column)).center());
}

/// Leaves the button down.
void slide(QWidget& field, int pixels)
{
    const QPoint start(field.width() / 2, 5);
    QTest::mousePress(&field, Qt::LeftButton, {}, start);
    for (const int moved : {pixels / 2, pixels}) {
        QMouseEvent move(QEvent::MouseMove, start + QPoint(moved, 0), {}, Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&field, &move);
    }
}

/// The square, cut along its diagonal into two mesh materials.
Snapshot twoSetSnapshot()
{
    Snapshot snapshot = squareSnapshot();
    Mesh mesh = makePlane();
    mesh.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 1, 0}, {1, 0, 0}};
    mesh.normals.assign(6, {0, 0, 1});
    mesh.tangents.clear();
    mesh.uvSets = {{{0, 0}, {0.4, 0}, {0, 0.4}, {1, 1}, {0.6, 1}, {1, 0.6}}};
    mesh.triangles = {{0, 1, 2}, {3, 4, 5}};
    mesh.materials = {{"Coat"}, {"Boots"}};
    mesh.materialOf = {0, 1};
    snapshot.character =
        makeCharacter(std::make_shared<const Surface>(std::make_shared<const Mesh>(mesh)),
                      *snapshot.library, 256);
    return snapshot;
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    Workbench& workbench() { return m_editor->workbench(); }
    const std::vector<TextureSet>& sets() { return m_editor->document().character().sets; }

private slots:
    void init()
    {
        m_editor = std::make_unique<Editor>();
        m_editor->adopt(twoSetSnapshot());
    }

    void cleanup() { m_editor.reset(); }

    void everyCommandIsDistinctAndExplained()
    {
        QStringList faults;
        QMap<QString, QString> owners;
        for (const QAction* menu : m_editor->find<QMenuBar>()->actions()) {
            owners[QKeySequence::mnemonic(menu->text()).toString()] = menu->text();
        }
        for (const QAction* action : m_editor->window().actions()) {
            QStringList claims = {action->objectName()};
            for (const QKeySequence& keys : action->shortcuts()) {
                claims.push_back(keys.toString());
            }
            for (const QString& claim : claims) {
                if (const QString owner = std::exchange(owners[claim], action->objectName());
                    !owner.isEmpty()) {
                    faults.push_back(
                        QString("%1 and %2 share %3").arg(owner, action->objectName(), claim));
                }
            }
            if (!action->toolTip().contains(
                    action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped())) {
                faults.push_back(action->objectName() + " does not give its keys");
            }
            if (action->statusTip().isEmpty()) {
                faults.push_back(action->objectName() + " has no help");
            }
            QTest::failOnWarning(QRegularExpression("no icon"));
            action->icon().pixmap(16);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theWindowFitsALaptop()
    {
        const QSize least = m_editor->window().minimumSizeHint();
        QVERIFY2(least.width() <= 1280 && least.height() <= 680,
                 qPrintable(QDebug::toString(least)));

        // A window is enlarged to its least size as it is first shown, and stays so.
        m_editor->restart();
        QCOMPARE(m_editor->window().size(), QSize(1366, 768));
    }

    void theStartPageTellsOfOpenNotesAndOfFilesThatCannotBeSaved()
    {
        const QString path = m_editor->scratch().write("hero.mwchar", "");
        updateReview(path, [](Review& review) {
            review.notes = {{signedNow("Ana", "Belt")}, {signedNow("Ana", "Boots")}};
            review.history = {{signedNow("Ana"), ReviewStatus::ChangesRequested}};
        });
        QFile::setPermissions(path, QFile::ReadOwner);
        workbench().addRecent(m_editor->scratch().path("gone.mwchar"));
        workbench().addRecent(path);
        m_editor->restart();
        m_editor->waitForJobs();
        const auto& recent = *m_editor->find<QTreeWidget>("recentFiles");
        QCOMPARE(recent.topLevelItem(0)->text(2), "Changes requested · 2 open notes · Read-only");
        QCOMPARE(recent.topLevelItem(1)->text(2), "Not found");
    }

    void theManualOpensOnTheFirstCharacterAndFollowsItsLinks()
    {
        m_editor->trigger("help.manual");
        QCOMPARE(m_editor->notices(), "");
        const auto& manual = *m_editor->find<QDialog>("manual");
        auto& page = *manual.findChild<QTextBrowser*>();
        QVERIFY(page.toPlainText().startsWith("Your first character"));
        page.setSource(QUrl("painting.md"));
        QVERIFY(page.toPlainText().startsWith("Painting"));
        QCOMPARE(manual.findChild<QListWidget*>()->currentItem()->text(), "Painting");
    }

    void aLongQuestionWrapsAndKeepsEveryLine()
    {
        const QString line = QString("An export would be out of date. ").repeated(8);
        const QString detail = QStringList(50, line).join('\n');
        m_editor->answerDialog([&](QDialog& dialog) {
            const auto& text = *dialog.findChild<QLabel*>("qt_msgbox_label");
            QVERIFY(text.wordWrap() && text.height() >= text.heightForWidth(text.width()));
            QVERIFY(text.text().contains("40 more"));
            QCOMPARE(static_cast<QMessageBox&>(dialog).detailedText(), detail);
            dialog.reject();
        });
        QCOMPARE(askChoice(&m_editor->window(), "Merge?", detail, {"Merge"}), -1);
    }

    void thePaletteRunsTheBestMatch()
    {
        m_editor->answerDialog([](QDialog& palette) {
            auto* search = palette.findChild<QLineEdit*>();
            QTest::keyClicks(search, "layer dupl");
            QTest::keyClick(search, Qt::Key_Return);
        });
        m_editor->trigger("help.palette");
        QCOMPARE(sets().front().layers.size(), 2u);
    }

    void aShortcutMovesAndIsRemembered()
    {
        m_editor->answerDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly),
                             "Add layer");
            QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_J, Qt::ControlModifier);
            dialog.reject();
        });
        m_editor->trigger("edit.shortcuts");
        m_editor->restart();
        QCOMPARE(workbench().action("layer.add")->shortcut(), QKeySequence("Ctrl+J"));
        QVERIFY(workbench().action("layer.add")->toolTip().contains("Ctrl+J"));
        QVERIFY(workbench().action("layer.duplicate")->shortcuts().isEmpty());
    }

    void theLayoutIsRememberedEvenWithPanelsHidden()
    {
        const auto layers = [this] { return m_editor->find<QDockWidget>("layersDock"); };
        const auto frame = [this] { return m_editor->find<QMainWindow>(); };
        frame()->addDockWidget(Qt::LeftDockWidgetArea, layers());
        m_editor->trigger("view.hidePanels");
        QVERIFY(!layers()->isVisible());
        m_editor->answerButton("Don't save");
        m_editor->window().close();
        m_editor->restart();
        m_editor->adopt(squareSnapshot());
        QVERIFY(layers()->isVisible());
        QCOMPARE(frame()->dockWidgetArea(layers()), Qt::LeftDockWidgetArea);
        m_editor->trigger("view.resetLayout");
        QCOMPARE(frame()->dockWidgetArea(layers()), Qt::RightDockWidgetArea);
    }

    void aDroppedFileReachesItsHandler()
    {
        QStringList taken;
        workbench().addFileHandler(
            {200, [](const QStringList& paths) { return paths.front().endsWith(".x"); },
             [&](const QStringList& paths) { taken = paths; }});
        for (const char* name : {"a b.x", "notes.txt"}) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(m_editor->scratch().write(name, "text"))});
            QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&m_editor->window(), &enter);
            QApplication::sendEvent(&m_editor->window(), &drop);
        }
        QTRY_VERIFY(m_editor->notices().contains("notes.txt"));
        QCOMPARE(taken, {m_editor->scratch().path("a b.x")});
    }

    void aJobsResultIsDroppedOnceItIsOutOfDate()
    {
        QSemaphore gate;
        QStringList finished;
        const auto start = [&](const Job& job) {
            workbench().runInBackground(job, [&, label = job.label](const Progress&) -> Finish {
                gate.acquire();
                gate.release();
                return [&, label] { finished.push_back(label); };
            });
        };
        start({.label = "about the character"});
        start({.label = "superseded", .key = "key", .aboutDocument = false});
        start({.label = "latest", .key = "key", .aboutDocument = false});
        m_editor->answerButton("Don't save");
        workbench().trigger("file.close");
        gate.release();
        m_editor->waitForJobs();
        QCOMPARE(finished, {"latest"});
    }

    void aBlockingJobTakesOnlyCancel()
    {
        workbench().runInBackground({.label = "Endless", .blocking = true},
                                    [](const Progress& progress) -> Finish {
                                        for (;;) {
                                            progress.report(0.5);
                                            QThread::msleep(1);
                                        }
                                    });
        QTest::keyClick(&m_editor->window(), Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(sets().front().layers.size(), 1u);
        QTest::keyClick(&m_editor->window(), Qt::Key_Escape);
        m_editor->waitForJobs();
        QTest::keyClick(&m_editor->window(), Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(sets().front().layers.size(), 2u);
    }

    void reviewModeRefusesEdits()
    {
        m_editor->state().setReviewMode(true);
        QVERIFY(!workbench().action("layer.add")->isEnabled());
        QVERIFY(!workbench().edit("Paint", [](Snapshot& snapshot) { paintTile(snapshot, 0, 0); }));
        QCOMPARE(m_editor->document().history().count(), 0);
        m_editor->press("Leave review mode");
        QVERIFY(workbench().action("layer.add")->isEnabled());
    }

    void theChosenMaterialFollowsAMerge()
    {
        const std::vector<Material> materials = m_editor->document().library().materials;
        m_editor->state().setMaterial(materials[1].id);
        workbench().editLibrary("Merge", [&](Library& library) {
            mergeMaterial(library, materials[1].id, materials[3].id);
        });
        QCOMPARE(m_editor->state().material(), materials[3].id);
    }

    void aFormMakesOneUndoStepOfADrag()
    {
        OptionForm form(setOptionTable(), {"height_blend"});
        bindOptionForm(workbench(), form, [](Snapshot& snapshot, const JsonReader& change) {
            setOptionTable().apply(snapshot.character.sets.front().options, change);
        });
        form.show();
        auto& field = *form.findChild<SliderField*>("height_blend");
        field.resize(100, 20);
        const auto value = [this] { return sets().front().options.heightBlend; };
        const QUndoStack& history = m_editor->document().history();

        slide(field, 40);
        QCOMPARE(value(), 0.4f);
        QCOMPARE(history.count(), 0);
        QTest::mouseRelease(&field, Qt::LeftButton);
        QCOMPARE(history.count(), 1);

        slide(field, 20);
        QTest::keyClick(&field, Qt::Key_Escape);
        QTest::mouseRelease(&field, Qt::LeftButton);
        QCOMPARE(value(), 0.4f);
        QCOMPARE(history.count(), 1);

        for (const auto& [typed, expected] :
             {std::pair{"0,125", 0.125f}, {"nan", 0.125f}, {"7", 1.0f}}) {
            QTest::mouseClick(&field, Qt::LeftButton);
            QTest::keyClicks(field.findChild<QLineEdit*>(), typed);
            QTest::keyClick(field.findChild<QLineEdit*>(), Qt::Key_Return);
            QCOMPARE(value(), expected);
        }
        QTest::mouseClick(&field, Qt::LeftButton);
        auto& typing = *field.findChild<QLineEdit*>();
        QMouseEvent again(QEvent::MouseButtonDblClick, typing.rect().center(), {}, Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&typing, &again);
        QCOMPARE(typing.selectedText(), typing.text());
        form.findChild<QAbstractButton*>("resetOption")->click();
        QCOMPARE(value(), 0.0f);
    }

    void theLayersPanelEditsTheRowClicked()
    {
        m_editor->trigger("layer.add");
        m_editor->trigger("layer.rename");
        auto& list = *m_editor->find<RowList>("layerList");
        QTest::keyClicks(list.findChild<QLineEdit*>(), "Belt");
        QTest::keyClick(list.findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(sets().front().layers[1].name, "Belt");

        clickCell(list, 0, 3);
        clickCell(list, 1, 0);
        QVERIFY(sets().front().layers[1].locked && sets().front().layers[1].visible);
        QVERIFY(!sets().front().layers[0].locked && !sets().front().layers[0].visible);
        QCOMPARE(sets().front().activeLayer, 0);
        m_editor->trigger("layer.raise");
        QCOMPARE(list.topLevelItem(1)->text(1), "Belt");
    }

    void theSetsPanelResizesMergesSplitsAndIgnores()
    {
        workbench().showPanel("sets");
        auto& list = *m_editor->find<RowList>("setList");
        clickCell(list, 1, 1);
        QTest::keyClick(m_editor->find<QComboBox>("setSize"), Qt::Key_Down);
        m_editor->waitForJobs();
        QCOMPARE(sets()[0].size(), 256);
        QCOMPARE(sets()[1].size(), 512);

        m_editor->trigger("set.merge");
        QApplication::activePopupWidget()->actions().front()->trigger();
        m_editor->waitForJobs();
        QCOMPARE(list.topLevelItemCount(), 1);
        QCOMPARE(m_editor->state().activeSet(), 0);
        m_editor->trigger("set.split");
        QCOMPARE(list.topLevelItem(1)->text(1), "Boots");
        clickCell(list, 1, 0);
        QVERIFY(!sets()[0].ignored && sets()[1].ignored);
    }
};

QTEST_MAIN(ShellTest)
#include "ShellTest.moc"
