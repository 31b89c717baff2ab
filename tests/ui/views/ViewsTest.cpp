#include "core/mesh/Primitives.h"
#include "tests/support/ui/ToolFixture.h"
#include "ui/views/UvView.h"
#include "ui/views/Viewport.h"

#include <QLabel>
#include <QTest>

using namespace mw;
using namespace mw::test;
using glm::vec2;

/// Moving about the two views, and what they show.
class ViewsTest : public ToolFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }
    void cleanupTestCase() { m_editor.reset(); }

    void stackedUvsAreNamed()
    {
        open(snapshotOf(twoSquares({2, 0, 0}, true)));
        Hand hand(*m_editor, Side::Uv);
        hand.move(hand.pixelOf({0.3f, 0.2f}));
        QTRY_VERIFY(m_editor->find<QLabel>("readout")->text().contains("2 places"));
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
};

QTEST_MAIN(ViewsTest)
#include "ViewsTest.moc"
