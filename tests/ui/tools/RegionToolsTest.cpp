#include "core/mesh/Primitives.h"
#include "tests/support/ui/ToolFixture.h"

#include <QDialog>
#include <QLabel>
#include <QTest>

using namespace mw;
using namespace mw::test;
using glm::vec2;

/// Fills, selections and clean-up.
class RegionToolsTest : public ToolFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanupTestCase() { m_editor.reset(); }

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

    void theWandSelectsByTheFillsRule_data() { bothViews(); }
    void theWandSelectsByTheFillsRule()
    {
        open(snapshotOf(makePlane(4)));
        Hand hand = this->hand();
        hand.key(Qt::Key_W);
        m_editor->press("Polygon");
        hand.click(hand.pixelOf({0.1f, 0.15f}));
        hand.click(hand.pixelOf({0.6f, 0.65f}), Qt::ShiftModifier);
        QCOMPARE(texelsOf(denim), 0);
        m_editor->trigger("paint.fillSelection");
        for (int cell = 0; cell < 16; ++cell) {
            const vec2 middle = (vec2(cell % 4, cell / 4) + 0.5f) / 4.0f;
            QCOMPARE(sliceAt(middle), cell == 0 || cell == 10 ? denim : unassigned);
        }
    }

    void eachCleanUpDoesItsJob()
    {
        // Denim on texels 64 to 127 of a felt square, and one stray texel.
        Hand hand(*m_editor, Side::Uv);
        hand.key(Qt::Key_2);
        m_editor->trigger("paint.fillSelection");
        document().edit("Tile", [](Snapshot& snapshot) { paintTile(snapshot, 5, denim); });
        hand.key(Qt::Key_1);
        hand.key(Qt::Key_N);
        hand.click(hand.pixelOf({200.5f / 256, 1 - 200.5f / 256}));
        QCOMPARE(texelsOf(denim), 64 * 64 + 1);

        const auto apply = [this](const QString& action) {
            m_editor->answerButton("Apply");
            m_editor->trigger(action);
        };
        apply("paint.despeckle");
        QCOMPARE(texelsOf(denim), 64 * 64);
        apply("paint.shrink");
        QCOMPARE(texelsOf(denim), 60 * 60);
        apply("paint.smooth");
        QCOMPARE(texelsOf(denim, {66, 66, 1, 1}), 0);
        QCOMPARE(texelsOf(denim, {0, 96, 256, 1}), 60);
        apply("paint.feather");
        const glm::ivec2 edge(66, 96);
        const Plane& weights = *paint().at(paint().tiling().tileOf(edge))->planes[0].weights;
        QVERIFY(weights[Tiling::offsetOf(edge)] > 0 && weights[Tiling::offsetOf(edge)] < 255);
    }

    void unassignedSurfaceTakesItsNeighbour()
    {
        document().edit("Tiles", [](Snapshot& snapshot) {
            paintTile(snapshot, 0, felt);
            paintTile(snapshot, 15, leather);
        });
        m_editor->trigger("paint.fillFromNeighbours");
        QCOMPARE(texelsOf(felt, {0, 0, 100, 100}), 100 * 100);
        QCOMPARE(texelsOf(leather, {156, 156, 100, 100}), 100 * 100);
    }

    void replaceStartsFromTheChosenMaterialAndSaysWhenItIsIdle()
    {
        document().edit("Tile", [](Snapshot& snapshot) { paintTile(snapshot, 5, felt); });
        Hand hand(*m_editor, Side::Uv);
        hand.key(Qt::Key_3);
        m_editor->answerDialog([](QDialog& dialog) {
            QTRY_COMPARE(dialog.findChild<QLabel*>("outcome")->text(),
                         "This would change nothing.");
            dialog.reject();
        });
        m_editor->trigger("paint.replace");

        hand.key(Qt::Key_2);
        m_editor->answerButton("Apply");
        m_editor->trigger("paint.replace");
        QCOMPARE(texelsOf(felt), 0);
        QCOMPARE(texelsOf(leather), 64 * 64);
    }

    void aHiddenPartIsSparedInTheUvViewAndByCleanUp()
    {
        open(snapshotOf(twoSquares({0, 0, -0.3f})));
        const glm::vec2 front(0.245f, 0.47f);
        const glm::vec2 behind(0.745f, 0.47f);
        const auto slices = [&] { return std::pair(sliceAt(front), sliceAt(behind)); };
        Hand surface(*m_editor, Side::Surface);
        surface.move(surface.pixelOf(front));
        surface.key(Qt::Key_H);

        Hand uv(*m_editor, Side::Uv);
        uv.drag({uv.pixelOf(front), uv.pixelOf(behind)});
        QCOMPARE(slices(), std::pair(unassigned, denim));
        m_editor->trigger("paint.fillFromNeighbours");
        QCOMPARE(slices(), std::pair(unassigned, denim));
        QCOMPARE(sliceAt({0.745f, 0.2f}), denim);
    }
};

QTEST_MAIN(RegionToolsTest)
#include "RegionToolsTest.moc"
