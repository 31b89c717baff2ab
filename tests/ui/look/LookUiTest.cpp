#include "render/ViewSettings.h"
#include "tests/support/ui/Editor.h"
#include "ui/tools/Toolbox.h"
#include "ui/views/PaintViews.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/MaterialPicker.h"
#include "ui/widgets/SliderField.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;

namespace {

/// Steps a drop-down with the keyboard, as a user would.
void chooseNext(Editor& editor, const QString& name, int steps = 1)
{
    for (int step = 0; step < steps; ++step) {
        QTest::keyClick(editor.find<QComboBox>(name), Qt::Key_Down);
    }
}

Snapshot paintedWithFour()
{
    Snapshot snapshot = squareSnapshot();
    for (int tile = 0; tile < 16; ++tile) {
        paintTile(snapshot, tile, tile % 4);
    }
    return snapshot;
}

} // namespace

class LookUiTest : public QObject {
    Q_OBJECT

private slots:
    void thePanelEditsTheSetAndTheViewFollows()
    {
        Editor editor;
        editor.adopt(paintedWithFour());
        editor.workbench().showPanel("look");
        const auto options = [&] { return editor.document().character().sets[0].options; };
        const auto triangles = [&] { return editor.find<QLabel>("triangleCount")->text(); };
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), "2 triangles", 20'000);
        QVERIFY(!editor.find<SliderField>("max_factor")->isVisible());

        chooseNext(editor, "tessellation");
        QCOMPARE(options().tessellation, Tessellation::Uniform);
        QVERIFY(editor.find<SliderField>("max_factor")->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(triangles().size() > QString("99 triangles").size(), 20'000);
        QTest::keyClick(editor.find<SliderField>("max_factor"), Qt::Key_Left);
        QVERIFY(options().maxFactor < 32);

        editor.document().history().setIndex(0);
        QCOMPARE(options().maxFactor, 32);
        QCOMPARE(editor.find<QComboBox>("tessellation")->currentIndex(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), "2 triangles", 20'000);
    }

    void aFifthMaterialOnSplat4IsToldOfWithAWayOut()
    {
        Editor editor;
        editor.adopt(paintedWithFour());
        editor.workbench().showPanel("look");
        const auto set = [&] { return editor.document().character().sets[0]; };
        chooseNext(editor, "mask", 2);
        QCOMPARE(set().options.mask, MaskType::Splat4);

        // Giving red the second material swaps the two.
        const std::vector<MaterialId> before = set().channels;
        chooseNext(editor, "channel0");
        QCOMPARE(set().channels, (std::vector{before[1], before[0], before[2], before[3]}));

        editor.document().editLibrary("Add", [](Library& library) {
            library.materials.push_back({.id = QUuid::createUuid(), .name = "silk"});
        });
        QVERIFY(!editor.notices().contains("silk"));
        editor.document().edit("Paint", [](Snapshot& snapshot) { paintTile(snapshot, 0, 4); });
        QVERIFY(editor.notices().contains("no channel for silk"));
        editor.trigger("set.ignore");
        QVERIFY(!editor.notices().contains("silk"));
        editor.trigger("set.ignore");
        editor.press("Switch to splat5");
        QCOMPARE(set().options.mask, MaskType::Splat5);
        QVERIFY(editor.document().masks()[0].overflow().empty());
        QVERIFY(!editor.notices().contains("silk"));
    }

    void theEffectIsPutOnChosenMaterials()
    {
        Editor editor;
        editor.adopt(paintedWithFour());
        auto& button = *editor.find<QPushButton>("effectMaterials");
        const auto toggle = [&](const QString& name) {
            emit button.menu()->aboutToShow();
            const QList<QAction*> entries = button.menu()->actions();
            (*std::ranges::find(entries, name, &QAction::text))->trigger();
        };
        toggle("felt");
        QCOMPARE(button.text(), "On felt");
        toggle("linen");
        toggle("felt");
        QVERIFY(editor.document().character().effectMaterials ==
                std::set{editor.document().library().materials[3].id});
        toggle("All materials");
        QVERIFY(editor.document().character().effectMaterials.empty());
    }

    void theLightIsRememberedAndTheObjectsPlaceIsNot()
    {
        Editor editor;
        editor.adopt(paintedWithFour());
        emit editor.find<SliderField>("light_azimuth")->committed(75);
        emit editor.find<SliderField>("object_x")->committed(0.5);
        emit editor.find<SliderField>("object_turn")->committed(90);
        const glm::vec4 moved = editor.state().viewSettings().worldFromMesh * glm::vec4(0, 0, 1, 1);
        QVERIFY(glm::distance(moved, glm::vec4(1.5f, 0, 0, 1)) < 1e-5f);
        QCOMPARE(editor.document().history().count(), 0);

        editor.restart();
        QCOMPARE(editor.state().viewSettings().lightAzimuth, 75);
        QVERIFY(editor.state().viewSettings().worldFromMesh == glm::mat4(1));
    }

    void theCostIsThreeReadsAtAnySliceCount()
    {
        Editor editor;
        editor.adopt(paintedWithFour());
        editor.document().edit("Base", [](Snapshot& snapshot) {
            snapshot.character.baseMaps[0].normalMap = "base.png";
            snapshot.character.sets[0].options.border = Border::Hard;
        });
        for (const int slices : {4, 16, 128}) {
            editor.document().editLibrary("Grow", [&](Library& library) {
                library.materials[0].normalMap = "normal.png";
                library.reservedSlices = slices;
            });
            QCOMPARE(editor.find<QWidget>("characterCost")->findChild<QLabel*>("reads")->text(),
                     "3");
            QCOMPARE(editor.find<QLabel>("textureReads")->text(), "3 texture reads");
        }
    }

    void viewActionsChangeTheViewAndNotTheDocument()
    {
        Editor editor;
        editor.adopt(paintedWithFour());
        const ViewSettings& settings = editor.state().viewSettings();
        editor.trigger("view.mode.mask");
        QCOMPARE(editor.find<QComboBox>("viewMode")->currentIndex(), int(ViewMode::Mask));

        // sRGB misreads every one of four slices but the first.
        editor.trigger("view.fault.srgb");
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("75"), 20'000);
        editor.press("Show the right import");
        QCOMPARE(settings.fault, ImportFault::None);

        editor.state().setMaterial(editor.document().library().materials[2].id);
        editor.trigger("view.preview.sphere");
        const auto middle = [&] {
            const QImage picture = Toolbox::of(editor.workbench()).views().viewport().picture();
            return picture.pixel(picture.rect().center()) & 0xffffff;
        };
        QTRY_COMPARE_WITH_TIMEOUT(middle(), 0x9f9f9fU, 20'000);
        QCOMPARE(editor.document().history().count(), 0);
    }
};

QTEST_MAIN(LookUiTest)
#include "LookUiTest.moc"
