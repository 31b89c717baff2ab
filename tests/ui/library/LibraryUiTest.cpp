#include "core/document/CharacterFile.h"
#include "core/image/ImageFile.h"
#include "core/library/LibraryFile.h"
#include "tests/support/core/Square.h"
#include "tests/support/ui/Editor.h"
#include "ui/library/MaterialList.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/OptionForm.h"
#include "ui/widgets/SliderField.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>
#include <QTest>
#include <QTreeWidget>

using namespace mw;
using namespace mw::test;

namespace {

QString names(Editor& editor)
{
    QStringList names;
    for (const Material& material : editor.document().library().materials) {
        names.push_back(material.name.toLower());
    }
    return names.join(' ');
}

QPoint middleOf(const QListWidget& list, int row)
{
    const QRect rect = list.visualItemRect(list.item(row));
    return rect.center() - QPoint(rect.width() / 4, 0);
}

/// The square, with felt on its first tile.
Snapshot paintedSquare()
{
    Snapshot snapshot = squareSnapshot();
    paintTile(snapshot, 0, 1);
    return snapshot;
}

} // namespace

class LibraryUiTest : public QObject {
    Q_OBJECT

private slots:
    void sixteenMaterialsShowAtOnceOnALaptop()
    {
        Editor editor;
        editor.window().resize(1366, 728); // Less a title bar.
        editor.adopt(squareSnapshot());
        editor.document().editLibrary("Add", [](Library& library) {
            while (library.materials.size() < 16) {
                library.materials.push_back(
                    {.id = QUuid::createUuid(), .name = QString::number(library.materials.size())});
            }
        });
        const auto& list = *editor.find<MaterialList>();
        QTRY_VERIFY(list.viewport()->rect().contains(list.visualItemRect(list.item(15))));
    }

    void anEmptyLibraryOffersTheStarters()
    {
        Editor editor;
        editor.adopt(squareSnapshot());
        editor.document().editLibrary("Empty", [](Library& library) { library.materials.clear(); });
        editor.answerFile(editor.scratch().path("hero.mwchar")); // The maps go beside its library.
        editor.answerDialog([](QDialog& dialog) {
            const QAbstractButton& add = *dialog.findChild<QDialogButtonBox*>()->buttons().front();
            QVERIFY(add.text() == "Add" && add.isEnabled());
            dialog.findChild<QCheckBox*>()->click(); // All, which was ticked.
            QVERIFY(!add.isEnabled());
            dialog.reject();
        });
        editor.press("Add starter materials…");
    }

    void rowsAreChosenDraggedRenamedAndLocked_data()
    {
        QTest::addColumn<Qt::DockWidgetArea>("area");
        QTest::newRow("in columns") << Qt::BottomDockWidgetArea;
        QTest::newRow("in one column") << Qt::RightDockWidgetArea;
    }
    void rowsAreChosenDraggedRenamedAndLocked()
    {
        QFETCH(Qt::DockWidgetArea, area);
        Editor editor;
        editor.adopt(paintedSquare());
        editor.find<QMainWindow>()->addDockWidget(area, editor.find<QDockWidget>("materialsDock"));
        editor.waitForJobs();
        auto& list = *editor.find<MaterialList>();
        QWidget* rows = list.viewport();
        QTest::mousePress(rows, Qt::LeftButton, {}, middleOf(list, 1));
        const QPoint end = list.visualItemRect(list.item(3)).bottomRight() - QPoint(4, 4);
        QTest::mouseMove(rows, end);
        QTest::mouseRelease(rows, Qt::LeftButton, {}, end);
        editor.waitForJobs();
        QCOMPARE(names(editor), QString("denim leather linen felt"));
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), 3);
        QCOMPARE(list.currentRow(), 3);

        editor.trigger("material.rename");
        QTest::keyClicks(list.indexWidget(list.currentIndex()), "wool");
        QTest::keyClick(list.indexWidget(list.currentIndex()), Qt::Key_Return);
        QTRY_COMPARE(names(editor), QString("denim leather linen wool"));

        const MaterialId denim = editor.document().library().materials.front().id;
        QTest::mouseClick(rows, Qt::LeftButton, {}, list.lockRect(0).center());
        QTest::mouseClick(rows, Qt::LeftButton, {}, list.soloRect(0).center());
        QVERIFY(editor.document().character().lockedMaterials == std::set{denim});
        QVERIFY(editor.state().solo() == denim && editor.state().material() != denim);
        editor.workbench().trigger("view.endSolo");
        QVERIFY(editor.state().solo().isNull());
        QTRY_COMPARE(editor.find<QLabel>("librarySummary")->text(),
                     QString("4 slices · 94% unassigned"));
    }

    void removingAndMergingNameWhoIsTouched()
    {
        Editor editor;
        Snapshot snapshot = paintedSquare();
        snapshot.character.libraryPath = editor.scratch().path("cast.mwlib");
        saveLibrary(*snapshot.library, snapshot.character.libraryPath);
        saveCharacter(snapshot, editor.scratch().path("guard.mwchar"));
        saveCharacter(snapshot, editor.scratch().path("hero.mwchar"));
        editor.open(editor.scratch().path("hero.mwchar"));

        editor.state().setMaterial(snapshot.library->materials[1].id);
        QString question;
        editor.answerDialog([&](QDialog& dialog) {
            question = static_cast<QMessageBox&>(dialog).text();
            dialog.reject();
        });
        editor.trigger("material.remove");
        QVERIFY2(question.contains("guard") && question.contains("hero"), qPrintable(question));
        QCOMPARE(names(editor), QString("denim felt leather linen"));

        editor.answerDialog([&](QDialog& dialog) {
            dialog.findChild<MaterialPicker*>()->setMaterial(snapshot.library->materials[3].id);
            dialog.accept();
        });
        editor.answerButton("Merge");
        editor.trigger("material.merge");
        QCOMPARE(names(editor), QString("denim leather linen"));
        QCOMPARE(sliceOnTile(editor.document().snapshot(), 0), 2);
    }

    void optionsGoToTheLibraryOrToOneSet()
    {
        Editor editor;
        editor.adopt(squareSnapshot());
        const auto denim = [&] { return editor.document().library().materials.front(); };
        const auto onSet = [&] {
            return editor.document().character().sets.front().optionsFor(denim());
        };
        auto& scale = *editor.find<SliderField>("scale_x");
        emit scale.committed(20);
        QVERIFY(denim().options.scaleX == 20 && denim().options.scaleY == 20);

        editor.find<QComboBox>("materialScope")->setCurrentIndex(1);
        emit scale.committed(5);
        QVERIFY(denim().options.scaleX == 20 && onSet().scaleY == 5);
        QVERIFY(editor.find<QLabel>("materialOverrides")->text().contains("Scale X, Scale Y"));
        emit scale.committed(20);
        QVERIFY(editor.document().character().sets.front().overrides.empty());
    }

    void droppedTexturesBecomeMaterialsAndBadMapsAreRefused()
    {
        Editor editor;
        editor.adopt(squareSnapshot());
        const QString normal = editor.scratch().write(
            "packs/Wool/tweed_NormalDX.png", encodePng(Rgba8Image(8, 8, {128, 128, 255, 255})));
        editor.workbench().openPaths({editor.scratch().path("packs")});
        editor.waitForJobs();
        const Material tweed = editor.document().library().materials.back();
        QVERIFY(tweed.name == "Tweed" && tweed.normalMap == normal && tweed.green == Green::Down);

        emit editor.find<OptionForm>("maps")->committed("normal",
                                                        editor.scratch().write("broken.png", "?"));
        editor.waitForJobs();
        QVERIFY(editor.notices().contains("broken.png"));
        QVERIFY(editor.document().library().materials.back() == tweed);
    }

    void aDroppedMaskIsMappedAndIsOneUndoStep()
    {
        Editor editor;
        editor.adopt(squareSnapshot());
        GreyImage mask(64, 64, 16); // Slices 0 and 6 of 8, which the library of 4 does not fit.
        std::fill(&mask.at(0, 32), &mask.at(63, 63) + 1, 207);
        editor.answerDialog([&](QDialog& dialog) {
            auto& values = *dialog.findChild<QTreeWidget*>();
            QTRY_COMPARE(values.topLevelItemCount(), 2);
            values.setCurrentItem(values.topLevelItem(1));
            auto& materials = *dialog.findChild<QListWidget*>("importMaterials");
            QTest::mouseClick(materials.viewport(), Qt::LeftButton, {}, middleOf(materials, 3));
            dialog.accept();
        });
        editor.workbench().openPaths({editor.scratch().write("old.png", encodePng(mask))});
        editor.waitForJobs();
        const auto painted = [&] {
            return QList{sliceOnTile(editor.document().snapshot(), 0),
                         sliceOnTile(editor.document().snapshot(), 15)};
        };
        QCOMPARE(painted(), (QList{0, 2}));
        editor.trigger("edit.undo");
        QCOMPARE(painted(), (QList{-1, -1}));
    }
};

QTEST_MAIN(LibraryUiTest)
#include "LibraryUiTest.moc"
