#include "core/document/SetEdits.h"
#include "core/mask/UvLayout.h"
#include "core/mesh/Primitives.h"
#include "tests/support/core/Square.h"
#include "tests/support/ui/Hand.h"
#include "ui/tools/ToolSettings.h"
#include "ui/views/UvView.h"
#include "ui/views/Viewport.h"

#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QToolBar>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;
using Side = PaintViews::Side;
using glm::vec2;

namespace {

constexpr int unassigned = -1;
constexpr int denim = 0;
constexpr int felt = 1;
constexpr int leather = 2;

Snapshot snapshotOf(Mesh mesh, int size = 256)
{
    Snapshot snapshot = squareSnapshot();
    snapshot.character = makeCharacter(
        std::make_shared<const Surface>(std::make_shared<const Mesh>(std::move(mesh))),
        *snapshot.library, size);
    return snapshot;
}

/// Two squares with UVs in the left and right halves of the mask, the second `offset` from the
/// first. Stacked, both take the left half.
Mesh twoSquares(glm::vec3 offset, bool stacked = false)
{
    Mesh mesh = makePlane();
    for (vec2& uv : mesh.uvSets[0]) {
        uv = uv * vec2(0.45f, 0.9f) + 0.02f;
    }
    const Mesh first = mesh;
    for (size_t vertex = 0; vertex < first.positions.size(); ++vertex) {
        mesh.positions.push_back(first.positions[vertex] + offset);
        mesh.normals.push_back(first.normals[vertex]);
        mesh.uvSets[0].push_back(first.uvSets[0][vertex] + vec2(stacked ? 0 : 0.5f, 0));
    }
    for (const glm::uvec3 triangle : first.triangles) {
        mesh.triangles.push_back(triangle + unsigned(first.positions.size()));
        mesh.polygonOf.push_back(1);
        mesh.materialOf.push_back(0);
        mesh.partOf.push_back(0);
    }
    mesh.tangents.clear();
    return mesh;
}

} // namespace

/// One window serves every case; each opens a character of its own.
class ToolsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    Toolbox& toolbox() { return Toolbox::of(m_editor->workbench()); }
    ToolSettings& settings() { return toolbox().settings(); }
    Document& document() { return m_editor->document(); }
    int steps() { return document().history().index(); }
    const Paint& paint() { return document().masks()[0].composite(); }
    int sliceAt(vec2 uv)
    {
        return document().library().sliceOf(materialAt(paint(), paint().tiling().texelAt(uv)));
    }

    int texelsOf(int slice, const QRect& texels = {0, 0, 256, 256})
    {
        const Paint composite = paint();
        int count = 0;
        for (int y = texels.top(); y <= texels.bottom(); ++y) {
            for (int x = texels.left(); x <= texels.right(); ++x) {
                count += document().library().sliceOf(materialAt(composite, {x, y})) == slice;
            }
        }
        return count;
    }

    void open(Snapshot snapshot)
    {
        m_editor->state().setModified(false);
        m_editor->adopt(std::move(snapshot));
    }

    /// In the view that the row of data names.
    Hand hand()
    {
        QFETCH(bool, inUv);
        return {*m_editor, inUv ? Side::Uv : Side::Surface};
    }

    /// The brush's diameter as a share of the square's side.
    void setSize(const Hand& hand, float share)
    {
        settings().set(&ToolOptions::size,
                       share * 2 *
                           glm::distance(hand.pixelOf({0.25f, 0.5f}), hand.pixelOf({0.75f, 0.5f})));
    }

    static void bothViews()
    {
        QTest::addColumn<bool>("inUv");
        QTest::newRow("uv") << true;
        QTest::newRow("3d") << false;
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<Editor>(); }
    void cleanupTestCase() { m_editor.reset(); }

    void init()
    {
        open(squareSnapshot());
        m_editor->trigger("paint.resetOptions");
        toolbox().choose("brush");
    }

    void aStrokeIsACapsuleAndOneStep_data() { bothViews(); }
    void aStrokeIsACapsuleAndOneStep()
    {
        Hand hand = this->hand();
        setSize(hand, 0.2f);
        hand.press(hand.pixelOf({0.3f, 0.5f}));
        hand.move(hand.pixelOf({0.5f, 0.5f}));
        QTRY_COMPARE(sliceAt({0.4f, 0.5f}), denim);
        QCOMPARE(steps(), 0);
        hand.move(hand.pixelOf({0.7f, 0.5f}));
        hand.release();
        QCOMPARE(steps(), 1);
        const double expected = (0.4 * 0.2 + 3.14159 * 0.1 * 0.1) * 256 * 256;
        QVERIFY(std::abs(texelsOf(denim) / expected - 1) < 0.02);

        hand.key(Qt::Key_E);
        hand.click(hand.pixelOf({0.5f, 0.5f}));
        QCOMPARE(sliceAt({0.5f, 0.5f}), unassigned);
        QCOMPARE(sliceAt({0.3f, 0.5f}), denim);
    }

    void escapeWithdrawsAnyGesture_data() { bothViews(); }
    void escapeWithdrawsAnyGesture()
    {
        Hand hand = this->hand();
        const Snapshot before = document().snapshot();
        for (const char* tool :
             {"brush", "pencil", "fill", "rectangle", "lasso", "polygon", "wand"}) {
            toolbox().choose(tool);
            hand.press(hand.pixelOf({0.2f, 0.2f}));
            hand.move(hand.pixelOf({0.8f, 0.3f}));
            QCoreApplication::processEvents();
            hand.key(Qt::Key_Escape);
            hand.move(hand.pixelOf({0.5f, 0.8f}));
            hand.release();
            QVERIFY2(document().snapshot() == before && !toolbox().isBusy(), tool);
        }
    }

    void undoWaitsForTheStrokeToEnd()
    {
        Hand hand(*m_editor, Side::Uv);
        hand.click(hand.pixelOf({0.2f, 0.2f}));
        hand.press(hand.pixelOf({0.8f, 0.8f}));
        hand.key(Qt::Key_Z, Qt::ControlModifier);
        hand.release();
        QCOMPARE(steps(), 2);
        hand.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(sliceAt({0.8f, 0.8f}), unassigned);
        QCOMPARE(sliceAt({0.2f, 0.2f}), denim);
    }

    void pressureSetsWidthWithNoBlobAtPenDown_data() { bothViews(); }
    void pressureSetsWidthWithNoBlobAtPenDown()
    {
        Hand hand = this->hand();
        setSize(hand, 0.25f); // 64 texels.
        const auto at = [&](float u) { return hand.pixelOf({u, 0.5f}); };
        hand.penStroke({{at(0.2f), 1},
                        {at(0.21f), 0.125f},
                        {at(0.4f), 0.125f},
                        {at(0.6f), 0.75f},
                        {at(0.8f), 0.75f}});
        QCOMPARE(texelsOf(denim, {52, 0, 1, 256}), 8);
        QCOMPARE(texelsOf(denim, {190, 0, 1, 256}), 48);

        QVERIFY(hand.penStroke({{at(0.7f), 1}, {at(0.71f), 1}}, Hand::PenEnd::Eraser));
        QCOMPARE(sliceAt({0.7f, 0.5f}), unassigned);
        QCOMPARE(steps(), 2);
    }

    void pressureSetsOpacity()
    {
        Hand hand(*m_editor, Side::Uv);
        m_editor->trigger("paint.pressureSize");
        m_editor->trigger("paint.pressureOpacity");
        hand.penStroke({{hand.pixelOf({0.2f, 0.4f}), 0.25f}, {hand.pixelOf({0.8f, 0.4f}), 0.25f}});
        const glm::ivec2 texel = paint().tiling().texelAt({0.5f, 0.42f});
        const Plane& weights = *paint().at(paint().tiling().tileOf(texel))->planes[0].weights;
        QVERIFY(std::abs(weights[Tiling::offsetOf(texel)] - 64) <= 1);
    }

    void theStabiliserIronsOutShakes()
    {
        Hand hand(*m_editor, Side::Uv);
        std::vector<vec2> shaky;
        for (int step = 0; step <= 40; ++step) {
            shaky.push_back(hand.pixelOf({0.1f + 0.02f * float(step), step == 0  ? 0.5f
                                                                      : step % 2 ? 0.52f
                                                                                 : 0.48f}));
        }
        setSize(hand, 0.01f);
        const auto strays = [&] { return texelsOf(denim) - texelsOf(denim, {0, 125, 256, 6}); };
        hand.drag(shaky);
        QVERIFY(strays() > 100);
        document().history().undo();
        settings().set(&ToolOptions::stabiliser, 50);
        hand.drag(shaky);
        QCOMPARE(sliceAt({0.6f, 0.5f}), denim);
        QCOMPARE(strays(), 0);
    }

    void shiftClickDrawsALineEvenAfterAZoom_data() { bothViews(); }
    void shiftClickDrawsALineEvenAfterAZoom()
    {
        Hand hand = this->hand();
        setSize(hand, 0.04f);
        hand.click(hand.pixelOf({0.2f, 0.2f}));
        hand.turnWheel(hand.pixelOf({0.8f, 0.2f}), -2);
        hand.click(hand.pixelOf({0.8f, 0.8f}), Qt::ShiftModifier);
        for (const float along : {0.25f, 0.5f, 0.75f}) {
            QCOMPARE(sliceAt(vec2(along)), denim);
        }
        QCOMPARE(sliceAt({0.6f, 0.4f}), unassigned);
    }

    void thePencilTakesWholeTexels()
    {
        Hand hand(*m_editor, Side::Uv);
        hand.key(Qt::Key_N);
        const auto texel = [&](float x, float y) { return hand.pixelOf({x / 256, 1 - y / 256}); };
        hand.click(texel(10.65f, 20.35f));
        QCOMPARE(texelsOf(denim), 1);
        QCOMPARE(texelsOf(denim, {10, 20, 1, 1}), 1);
        hand.drag({texel(30.35f, 40.65f), texel(49.65f, 40.35f)});
        QCOMPARE(texelsOf(denim), 21);
        QCOMPARE(texelsOf(denim, {30, 40, 20, 1}), 20);
    }

    void keysChooseMaterialsAndSizes_data() { bothViews(); }
    void keysChooseMaterialsAndSizes()
    {
        Hand hand = this->hand();
        const auto current = [&] {
            return document().library().sliceOf(m_editor->state().material());
        };
        hand.key(Qt::Key_3);
        hand.click(hand.pixelOf({0.5f, 0.5f}));
        hand.key(Qt::Key_2);
        hand.key(Qt::Key_9);
        QCOMPARE(current(), felt);
        hand.key(Qt::Key_X);
        QCOMPARE(current(), leather);
        hand.key(Qt::Key_1);
        hand.click(hand.pixelOf({0.5f, 0.5f}), Qt::ControlModifier);
        QCOMPARE(current(), leather);
        hand.key(Qt::Key_1);
        hand.key(Qt::Key_P);
        hand.click(hand.pixelOf({0.5f, 0.5f}));
        QCOMPARE(current(), leather);
        QCOMPARE(toolbox().current().info().id, "brush");
        QCOMPARE(steps(), 1);

        hand.key(Qt::Key_BracketRight);
        QCOMPARE(settings().options().size, 50.0f);
        hand.move(hand.pixelOf({0.5f, 0.51f}));
        QTRY_VERIFY(
            m_editor->find<QLabel>("readout")->text().startsWith("leather, slice 2, grey 159"));
    }

    void aFillDragTakesEachPolygonOnItsWay_data() { bothViews(); }
    void aFillDragTakesEachPolygonOnItsWay()
    {
        open(snapshotOf(makePlane(4)));
        Hand hand = this->hand();
        hand.key(Qt::Key_G);
        m_editor->press("Polygon");
        hand.drag({hand.pixelOf({0.1f, 0.4f}), hand.pixelOf({0.7f, 0.4f})});
        QCOMPARE(steps(), 1);
        for (int cell = 0; cell < 16; ++cell) {
            const vec2 middle = (vec2(cell % 4, cell / 4) + 0.5f) / 4.0f;
            QCOMPARE(sliceAt(middle), cell >= 4 && cell <= 6 ? denim : unassigned);
        }
    }

    void hoverShowsWhatAFillWillTake_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("triangles") << "UV island";
        QTest::newRow("flood") << "Painted region";
    }
    void hoverShowsWhatAFillWillTake()
    {
        QFETCH(QString, rule);
        open(snapshotOf(twoSquares({2, 0, 0})));
        Hand hand(*m_editor, Side::Uv);
        hand.key(Qt::Key_G);
        m_editor->press(rule);
        const auto shown = [&](vec2 uv) {
            return hand.view().grab().toImage().pixel(toPoint(hand.pixelOf(uv)).toPoint());
        };
        const vec2 left(0.1f, 0.2f);
        const vec2 right(0.9f, 0.2f);
        const std::array before{shown(left), shown(right)};
        hand.move(hand.pixelOf({0.3f, 0.7f}));
        QTRY_VERIFY(shown(left) != before[0]);
        QCOMPARE(shown(right), before[1]);
        hand.click(hand.pixelOf({0.3f, 0.7f}));
        QCOMPARE(sliceAt(left), denim);
        QCOMPARE(sliceAt(right), unassigned);
    }

    void selectionsLimitPaint_data() { bothViews(); }
    void selectionsLimitPaint()
    {
        Hand hand = this->hand();
        const auto at = [&](float u, float v) { return hand.pixelOf({u, v}); };
        hand.key(Qt::Key_R);
        hand.drag({at(0.1f, 0.1f), at(0.5f, 0.5f)});
        hand.key(Qt::Key_L);
        hand.drag({at(0.2f, 0.2f), at(0.4f, 0.2f), at(0.3f, 0.4f)}, Qt::ControlModifier);
        hand.key(Qt::Key_L, Qt::ShiftModifier);
        for (const vec2 corner : {at(0.6f, 0.6f), at(0.9f, 0.6f), at(0.9f, 0.9f), at(0.6f, 0.9f)}) {
            hand.click(corner, Qt::ShiftModifier);
        }
        hand.key(Qt::Key_Backspace);
        QFETCH(bool, inUv);
        inUv ? hand.key(Qt::Key_Return) : hand.click(at(0.6f, 0.6f));
        QCOMPARE(steps(), 3);
        m_editor->trigger("paint.fillSelection");
        m_editor->trigger("select.invert");
        hand.key(Qt::Key_2);
        m_editor->trigger("paint.fillSelection");
        QCOMPARE(sliceAt({0.15f, 0.45f}), denim);
        QCOMPARE(sliceAt({0.3f, 0.25f}), felt);
        QCOMPARE(sliceAt({0.85f, 0.7f}), denim);
        QCOMPARE(sliceAt({0.7f, 0.85f}), felt);

        hand.key(Qt::Key_R);
        hand.click(at(0.5f, 0.9f));
        QVERIFY(!document().character().sets[0].selection);
    }

    void onlyOverSparesOtherMaterials()
    {
        Hand hand(*m_editor, Side::Uv);
        hand.click(hand.pixelOf({0.5f, 0.5f}));
        hand.key(Qt::Key_2);
        settings().set(&ToolOptions::onlyOver, MaterialId());
        hand.drag({hand.pixelOf({0.1f, 0.5f}), hand.pixelOf({0.9f, 0.5f})});
        QCOMPARE(sliceAt({0.5f, 0.5f}), denim);
        QCOMPARE(sliceAt({0.2f, 0.5f}), felt);
    }

    void aStrokeCanStayInItsIsland()
    {
        open(snapshotOf(twoSquares({2, 0, 0})));
        Hand hand(*m_editor, Side::Uv);
        hand.key(Qt::Key_I);
        hand.drag({hand.pixelOf({0.2f, 0.5f}), hand.pixelOf({0.8f, 0.5f})});
        QCOMPARE(sliceAt({0.4f, 0.5f}), denim);
        QCOMPARE(sliceAt({0.7f, 0.5f}), unassigned);
    }

    void whatLiesBehindIsReachedByHidingOrWithOcclusionOff()
    {
        open(snapshotOf(twoSquares({0, 0, -0.3f})));
        Hand hand(*m_editor, Side::Surface);
        const vec2 front(0.245f, 0.47f);
        const vec2 behind(0.745f, 0.47f);
        const auto slices = [&] { return std::pair(sliceAt(front), sliceAt(behind)); };
        hand.click(hand.pixelOf(front));
        QCOMPARE(slices(), std::pair(denim, unassigned));

        hand.key(Qt::Key_H);
        hand.key(Qt::Key_2);
        hand.click(hand.pixelOf(front));
        QCOMPARE(slices(), std::pair(denim, felt));

        m_editor->press("Hidden parts");
        m_editor->trigger("paint.occlusion");
        hand.key(Qt::Key_3);
        hand.click(hand.pixelOf(front));
        QCOMPARE(slices(), std::pair(leather, leather));
    }

    void stackedUvsAreNamed()
    {
        open(snapshotOf(twoSquares({2, 0, 0}, true)));
        Hand hand(*m_editor, Side::Uv);
        hand.move(hand.pixelOf({0.3f, 0.2f}));
        QTRY_VERIFY(m_editor->find<QLabel>("readout")->text().contains("2 places"));
    }

    void cleanUpPreviewsAndCancelsCleanly()
    {
        document().edit("Tile", [](Snapshot& snapshot) { paintTile(snapshot, 5, denim); });
        const QRect row(0, 96, 256, 1);
        m_editor->answerDialog([&](QDialog& dialog) {
            QTRY_COMPARE(texelsOf(denim, row), 68);
            dialog.reject();
        });
        m_editor->trigger("paint.grow");
        QCOMPARE(texelsOf(denim, row), 64);
        m_editor->answerButton("Apply");
        m_editor->trigger("paint.grow");
        QCOMPARE(texelsOf(denim, row), 68);
        QCOMPARE(steps(), 2);
    }

    void aLockedLayerIsExplained()
    {
        Hand hand(*m_editor, Side::Uv);
        m_editor->trigger("layer.lock");
        hand.drag({hand.pixelOf({0.2f, 0.5f}), hand.pixelOf({0.8f, 0.5f})});
        QCOMPARE(texelsOf(denim), 0);
        QVERIFY2(m_editor->notices().contains("locked"), qPrintable(m_editor->notices()));
    }

    void navigationKeepsThePointUnderThePointer_data() { bothViews(); }
    void navigationKeepsThePointUnderThePointer()
    {
        QFETCH(bool, inUv);
        Hand hand = this->hand();
        const vec2 uv(0.7f, 0.3f);
        const vec2 held = hand.pixelOf(uv);
        const auto span = [&] {
            return glm::distance(hand.pixelOf(uv), hand.pixelOf({0.6f, 0.3f}));
        };
        const float spanBefore = span();
        hand.turnWheel(held, 2);
        QVERIFY(std::abs(span() / spanBefore - 1.5625f) < 0.01f);
        if (!inUv) {
            hand.drag({held, held + vec2(60, 30)}, Qt::AltModifier);
            QVERIFY(hand.canvas().camera().yaw != 0);
        }
        QVERIFY(glm::distance(hand.pixelOf(uv), held) < 0.5f);
        hand.drag({held, held + vec2(-40, 25)}, {}, Qt::MiddleButton);
        QVERIFY(glm::distance(hand.pixelOf(uv), held + vec2(-40, 25)) < 0.5f);
        QCOMPARE(steps(), 0);
    }

    void inReviewModeADragOrbitsAndPaintsNothing()
    {
        m_editor->state().setReviewMode(true);
        toolbox().choose("brush");
        Hand hand(*m_editor, Side::Surface);
        hand.drag({hand.pixelOf({0.5f, 0.5f}), hand.pixelOf({0.7f, 0.5f})});
        m_editor->state().setReviewMode(false);
        QVERIFY(hand.canvas().camera().yaw != 0);
        QCOMPARE(texelsOf(denim), 0);
    }

    void shiftRightDragTurnsTheLight()
    {
        const float before = m_editor->state().viewSettings().lightAzimuth;
        Hand(*m_editor, Side::Surface)
            .drag({{100, 100}, {160, 100}}, Qt::ShiftModifier, Qt::RightButton);
        QVERIFY(m_editor->state().viewSettings().lightAzimuth > before);
    }

    void theUvViewShowsTheExportedGreysAtAnySize()
    {
        open(squareSnapshot(16384));
        Hand hand(*m_editor, Side::Uv);
        hand.key(Qt::Key_F3);
        QTRY_VERIFY(!toolbox().views().viewport().isVisible());
        UvView& view = toolbox().views().uvView();
        view.setLook({.mode = UvMode::Mask});
        const auto greyAt = [&](vec2 uv) {
            return qGray(view.grab().toImage().pixel(toPoint(hand.pixelOf(uv)).toPoint()));
        };
        QCOMPARE(greyAt({0.5f, 0.7f}), 32);
        hand.key(Qt::Key_3);
        hand.click(hand.pixelOf({0.5f, 0.7f}));
        QCOMPARE(greyAt({0.5f, 0.7f}), 159);
        QCOMPARE(greyAt({0.5f, 0.3f}), 32);
        view.setLook({});
        open(squareSnapshot());
        hand.key(Qt::Key_F1);
    }

    void redrawingChangedTilesEqualsRedrawingAll()
    {
        open(snapshotOf(makeCube(2), 2048));
        const auto sheet =
            std::make_shared<const UvSheet>(document().character(), 0, TriangleFlags(), nullptr);
        const UvPicture::Stage stage{
            {{0.45f, 0.55f}, 333, {301, 257}}, sheet, document().snapshot().library};
        UvPicture kept;
        kept.update(stage, document().masks()[0]);
        Hand hand(*m_editor, Side::Uv);
        hand.drag({{150, 250}, {250, 330}});
        const QRect changed = kept.update(stage, document().masks()[0]);
        QVERIFY(!changed.isEmpty() && changed.width() < 200);
        UvPicture fresh;
        fresh.update(stage, document().masks()[0]);
        QVERIFY(kept.image() == fresh.image());
    }

    void everyToolsOptionsFitALaptop()
    {
        QToolBar& bar = m_editor->workbench().bar(Bar::ToolOptions);
        settings().set(&ToolOptions::fillBy, FillBy::Angle);
        for (const char* tool : {"brush", "pencil", "eraser", "fill", "pick", "lasso", "wand"}) {
            toolbox().choose(tool);
            QCoreApplication::processEvents();
            QCOMPARE(m_editor->window().width(), 1366);
            QVERIFY2(!bar.findChild<QWidget*>("qt_toolbar_ext_button")->isVisible(), tool);
        }
    }
};

QTEST_MAIN(ToolsTest)
#include "ToolsTest.moc"
