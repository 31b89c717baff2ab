#include "core/mesh/Primitives.h"
#include "tests/support/ui/ToolFixture.h"

#include <QLabel>
#include <QTest>
#include <QToolBar>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;
using glm::vec2;

/// The brush, the pencil and the eraser, by mouse and by pen, and what limits them.
class BrushTest : public ToolFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanupTestCase() { m_editor.reset(); }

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

    void aStrokeTooSlowToWaitForCatchesUpOrIsWithdrawn()
    {
        open(snapshotOf(makePlane(1), 8192));
        const Snapshot before = document().snapshot();
        Hand hand(*m_editor, Side::Surface);
        setSize(hand, 0.4f);
        for (const bool withdraws : {true, false}) {
            hand.press(hand.pixelOf({0.3f, 0.3f}));
            QCoreApplication::processEvents();
            hand.move(hand.pixelOf({0.7f, 0.3f}));
            QTRY_COMPARE_WITH_TIMEOUT(sliceAt({0.85f, 0.3f}), denim, 120'000);
            hand.move(hand.pixelOf({0.7f, 0.5f}));
            QCoreApplication::processEvents();
            hand.move(hand.pixelOf({0.7f, 0.7f}));
            if (withdraws) {
                hand.key(Qt::Key_Escape);
            }
            hand.release();
            QCOMPARE(document().snapshot() == before, withdraws);
        }
        QCOMPARE(steps(), 1);
        for (const vec2 uv : {vec2(0.15f, 0.3f), vec2(0.85f, 0.5f), vec2(0.7f, 0.85f)}) {
            QCOMPARE(sliceAt(uv), denim);
        }
        QCOMPARE(sliceAt({0.3f, 0.7f}), unassigned);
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

    void aLockedOrHiddenLayerOffersItsFix()
    {
        Hand hand(*m_editor, Side::Uv);
        m_editor->trigger("layer.lock");
        hand.drag({hand.pixelOf({0.2f, 0.5f}), hand.pixelOf({0.8f, 0.5f})});
        QCOMPARE(texelsOf(denim), 0);
        QVERIFY2(m_editor->notices().contains("locked"), qPrintable(m_editor->notices()));
        m_editor->press("Unlock the layer");

        m_editor->trigger("layer.visible");
        m_editor->trigger("paint.fillSelection");
        m_editor->press("Show the layer");
        hand.click(hand.pixelOf({0.5f, 0.5f}));
        QCOMPARE(sliceAt({0.5f, 0.5f}), denim);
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

QTEST_MAIN(BrushTest)
#include "BrushTest.moc"
