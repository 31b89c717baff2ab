#include "core/review/Approval.h"
#include "core/review/ReviewFile.h"
#include "tests/core/review/Scene.h"
#include "tests/support/ui/Editor.h"
#include "ui/review/CastModel.h"
#include "ui/review/LiveReview.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/tools/Toolbox.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/MaterialPicker.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

using namespace mw;
using namespace mw::test;

namespace {

constexpr int patience = 30'000; // Milliseconds.

QString checksSummary(Editor& editor)
{
    return editor.find<QLabel>("checksSummary")->text();
}

QString standing(Editor& editor, const QString& place)
{
    return editor.find<QWidget>(place)->findChild<QLabel*>("standing")->text();
}

void openCast(Editor& editor, const Scene& scene, const QString& summary)
{
    editor.open(scene.scratch.path());
    QTRY_COMPARE_WITH_TIMEOUT(editor.find<QLabel>("castSummary")->text(), summary, patience);
}

} // namespace

class ReviewUiTest : public QObject {
    Q_OBJECT

private slots:
    void aFindingIsShownFixedUndoneAndAccepted()
    {
        Scene scene;
        scene.paint("felt", {191, 63, 2, 2});
        scene.save();
        Editor editor;
        editor.open(scene.path);
        QTRY_COMPARE_WITH_TIMEOUT(checksSummary(editor), "1 warning", patience);

        editor.trigger("review.nextFinding");
        QVERIFY(editor.state().highlights().contains("review.finding"));
        QTRY_VERIFY_WITH_TIMEOUT(
            glm::distance(editor.state().camera().target, {0.75f, 0.75f, 0}) < 0.01f, patience);

        editor.press("Fix");
        QTRY_COMPARE_WITH_TIMEOUT(checksSummary(editor), "No findings", patience);
        QVERIFY(editor.state().highlights().empty());
        editor.trigger("edit.undo");
        QTRY_COMPARE_WITH_TIMEOUT(checksSummary(editor), "1 warning", patience);

        editor.answerDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("A rivet.");
            dialog.accept();
        });
        editor.press("Accept…");
        QTRY_COMPARE_WITH_TIMEOUT(checksSummary(editor), "No findings", patience);
        QCOMPARE(loadReview(scene.path).accepted.at(0).text, "A rivet.");
    }

    void aNoteGoesFromTheLeadToTheArtistAndBack()
    {
        Scene scene;
        scene.save();
        const QByteArray artistsFile = readFile(scene.path);
        Editor editor;
        editor.open(scene.path);
        editor.trigger("review.mode");
        editor.trigger("review.approved");
        QTRY_COMPARE_WITH_TIMEOUT(standing(editor, "reviewPanel"), "Approved", patience);

        editor.trigger("tool.note");
        editor.answerDialog([&](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Too blue");
            dialog.findChild<MaterialPicker*>()->setMaterial(scene.id("leather"));
            dialog.accept();
        });
        PaintViews& views = Toolbox::of(editor.workbench()).views();
        QTRY_VERIFY_WITH_TIMEOUT(views.isReady(), patience);
        QTest::mouseClick(&views.widget(PaintViews::Side::Uv), Qt::LeftButton);
        const LiveReview& live = *editor.find<LiveReview>();
        QTRY_COMPARE_WITH_TIMEOUT(live.review().openNotes(), 1, patience);
        QVERIFY(glm::distance(live.review().notes[0].position, {0.5f, 0.5f, 0}) < 0.02f);
        QCOMPARE(readFile(scene.path), artistsFile);

        editor.trigger("review.mode");
        editor.press("Apply leather");
        QTRY_COMPARE_WITH_TIMEOUT(standing(editor, "reviewPanel"), "Approval stale", patience);
        editor.trigger("review.compareApproved");
        QCOMPARE(editor.find<QListWidget>("changeList")->item(0)->text(),
                 "Body: denim to leather, 100% of the surface");
        QVERIFY(editor.state().highlights().contains("review.changes"));

        // Someone else writes to the file while it is open here.
        updateReview(scene.path,
                     [](Review& review) { review.notes.push_back({signedNow("bo", "Mine")}); });
        editor.press("Resolve");
        QTRY_COMPARE_WITH_TIMEOUT(live.review().notes.size(), 2u, patience);
        QTRY_VERIFY_WITH_TIMEOUT(live.review().notes[0].isResolved(), patience);
    }

    void aCastIsSearchedAndSignedOffWithoutOpeningAnyone()
    {
        Scene scene;
        scene.save();
        scene.scratch.write("broken.mwchar", "PK");
        scene.paint("felt", {0, 0, 64, 256});
        const QString villain = scene.scratch.path("villain.mwchar");
        saveCharacter(scene.snapshot, villain);
        Editor editor;
        editor.open(scene.scratch.path());
        const QLabel* summary = editor.find<QLabel>("castSummary");
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "3 characters · 2 draft · 1 unreadable",
                                  patience);

        auto* grid = editor.find<QAbstractItemView>("castGrid");
        editor.find<QLineEdit>("castSearch")->setText("FELT");
        const QAbstractItemModel& shown = *grid->model();
        QCOMPARE(shown.rowCount(), 1);
        QCOMPARE(shown.index(0, 2).data(), "25%");
        if (Viewport::hasOpenGl()) {
            QTRY_VERIFY_WITH_TIMEOUT(
                !shown.index(0, 0).data(CastModel::ThumbnailRole).value<QImage>().isNull(),
                patience);
        }

        editor.find<QAbstractItemView>("castMatrix")->setCurrentIndex(shown.index(0, 2));
        for (const int tab : {1, 0}) {
            editor.find<QTabWidget>("castTabs")->setCurrentIndex(tab);
        }
        QCOMPARE(grid->selectionModel()->selectedIndexes(), {shown.index(0, 0)});
        editor.waitForJobs();
        editor.press("Approve");
        QTRY_COMPARE_WITH_TIMEOUT(standing(editor, "castDetail"), "Approved", patience);
        QVERIFY(QFileInfo::exists(approvedPath(villain)));
        QCOMPARE(summary->text(), "3 characters · 1 approved · 1 draft · 1 unreadable");

        editor.answerFile(scene.scratch.path("matrix.csv"));
        editor.trigger("review.matrix");
        QVERIFY(readFile(scene.scratch.path("matrix.csv"))
                    .contains("\"villain\",\"Approved\",75.00,25.00"));

        editor.press("Open");
        QCOMPARE(editor.state().path(), villain);
        QVERIFY(editor.state().reviewMode());
    }

    void aStaleExportIsRenewedWhereAndAsItWasMade()
    {
        Scene scene;
        scene.save();
        exportCharacters({{scene.path}},
                         {.folder = scene.scratch.path("game"), .target = "unity-urp"});
        scene.paint("felt", {0, 0, 64, 256});
        scene.save();
        Editor editor;
        editor.open(scene.path);
        editor.trigger("review.mode"); // So that no edit prompts the checks to run again.
        editor.workbench().showPanel("checks");
        QTRY_COMPARE_WITH_TIMEOUT(checksSummary(editor), "1 warning", patience);
        editor.answerButton("Export");
        editor.press("Export…");
        QTRY_COMPARE_WITH_TIMEOUT(checksSummary(editor), "No findings", patience);
    }

    void namesAreInTheOrderOfTheirNumbers()
    {
        Scene scene;
        scene.save();
        for (const char* name : {"guard10.mwchar", "Guard2.mwchar"}) {
            saveCharacter(scene.snapshot, scene.scratch.path(name));
        }
        Editor editor;
        openCast(editor, scene, "3 characters · 3 draft");
        const QAbstractItemModel& shown = *editor.find<QAbstractItemView>("castGrid")->model();
        QCOMPARE(shown.index(0, 0).data(), "Guard2");
        QCOMPARE(shown.index(1, 0).data(), "guard10");
    }

    void ownNotesAreEditedAndDeleted()
    {
        Scene scene;
        scene.save();
        Editor editor;
        updateReview(scene.path, [](Review& review) {
            review.notes = {{signedNow("someone else", "Theirs")},
                            {signedNow(reviewerName(), "Teh")}};
        });
        editor.open(scene.path);
        const LiveReview& live = *editor.find<LiveReview>();
        QTRY_VERIFY_WITH_TIMEOUT(live.hasResults(), patience);
        editor.workbench().showPanel("review");
        editor.answerDialog([](QDialog& dialog) {
            dialog.findChild<QPlainTextEdit*>()->insertPlainText(" strap");
            dialog.accept();
        });
        editor.press("Edit…");
        QTRY_COMPARE_WITH_TIMEOUT(live.review().notes.at(1).text, "Teh strap", patience);
        editor.answerButton("Delete note");
        editor.press("Edit…");
        QCOMPARE(loadReview(scene.path).notes.size(), 1u);
        QCOMPARE(loadReview(scene.path).notes[0].text, "Theirs");
    }

    void aCharacterIsFoundByItsOwnerAndAnEmptyListOffersEveryone()
    {
        Scene scene;
        scene.save();
        Editor editor;
        openCast(editor, scene, "1 character · 1 draft");
        auto* grid = editor.find<QAbstractItemView>("castGrid");
        QCOMPARE(grid->model()->columnCount(), 2); // Nobody wears the other five materials.
        editor.find<QLineEdit>("castSearch")->setText("ada");
        QCOMPARE(grid->model()->rowCount(), 0);
        editor.press("Show everyone");
        QCOMPARE(grid->model()->rowCount(), 1);
        QVERIFY(!grid->findChild<QPushButton*>()->isVisible());

        grid->setCurrentIndex(grid->model()->index(0, 0));
        editor.answerDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Ada");
            dialog.accept();
        });
        editor.press("Set owner…");
        editor.find<QLineEdit>("castSearch")->setText("ada");
        QTRY_COMPARE_WITH_TIMEOUT(grid->model()->rowCount(), 1, patience);
    }

    void aCastFollowsItsFilesAndASecondLookStartsWithTheChanges()
    {
        Scene scene;
        const auto paintBase = [&](float grey) {
            return scene.writeMap("base.png", [grey](float, float) { return glm::vec3(grey); });
        };
        scene.snapshot.character.baseMaps[0].colorMap = paintBase(0.2f);
        scene.save();
        setStatus(scene.snapshot, scene.path, ReviewStatus::Approved, signedNow("lead"));
        Editor editor;
        openCast(editor, scene, "1 character · 1 approved");
        const QLabel* summary = editor.find<QLabel>("castSummary");
        paintBase(0.8f);
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "1 character · 1 approval stale", patience);
        scene.paint("felt", {0, 0, 64, 256});
        scene.save();
        setStatus(scene.snapshot, scene.path, ReviewStatus::InReview, signedNow("ada"));
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), "1 character · 1 in review", patience);

        editor.trigger("review.next");
        QCOMPARE(Toolbox::of(editor.workbench()).current().info().id, "note");
        QTRY_VERIFY_WITH_TIMEOUT(editor.state().highlights().contains("review.changes"), patience);
        editor.trigger("review.approved");
        QTRY_VERIFY_WITH_TIMEOUT(editor.state().highlights().empty(), patience);
        editor.press("Cast: 1 of 1");
        QVERIFY(editor.find<QWidget>("castGrid")->isVisible());
    }

    void aThumbnailIsDrawnAgainOnlyWhenTheLookChanges()
    {
        const Editor editor; // For a cache of its own.
        Scene scene;
        int drawn = 0;
        const auto thumbnail = [&] {
            return thumbnailOf(scene.snapshot, scene.path, {},
                               [&](const auto&...) {
                                   Rgba8Image image(1, 1);
                                   image.at(0, 0) = {++drawn, 0, 0, 255};
                                   return image;
                               })
                .pixelColor(0, 0)
                .red();
        };
        QCOMPARE(thumbnail(), 1);
        QCOMPARE(thumbnail(), 1);
        scene.paint("felt", {0, 0, 9, 9});
        QCOMPARE(thumbnail(), 2);
        scene.snapshot.character.baseMaps[0].color.r = 1;
        QCOMPARE(thumbnail(), 3);
    }

    void aCloseUpAimsAtTheMaterialFromOneDistance()
    {
        Scene scene;
        scene.paint("felt", {192, 0, 64, 64});
        std::optional<Viewpoint> seen;
        const auto closeUp = [&](const char* material) {
            return lineUpPictureOf(scene.snapshot, {scene.id(material), true}, {},
                                   [&](const auto&, const auto&, const Shot& shot) {
                                       seen = shot.viewpoint;
                                       return Rgba8Image(1, 1);
                                   });
        };
        QVERIFY(closeUp("silk").isNull());
        QVERIFY(!closeUp("felt").isNull());
        QVERIFY(glm::distance(seen->target, {0.875f, 0.875f, 0}) < 0.01f);
        const float distance = glm::distance(seen->eye, seen->target);
        scene.build({{{0, 0, 9, 9}, {0, 0, 1, 1}}});
        closeUp("denim");
        QCOMPARE(glm::distance(seen->eye, seen->target), distance);
    }
};

QTEST_MAIN(ReviewUiTest)
#include "ReviewUiTest.moc"
