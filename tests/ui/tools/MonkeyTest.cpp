#include "core/document/SetEdits.h"
#include "core/mesh/Primitives.h"
#include "render/ViewSettings.h"
#include "tests/support/core/Square.h"
#include "tests/support/ui/Hand.h"
#include "ui/tools/ToolSettings.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QTest>
#include <QTimer>
#include <QToolButton>
#include <QUndoStack>

using namespace mw;
using namespace mw::test;

namespace {

/// A cube whose halves are two mesh materials, and so two texture sets.
Snapshot twoSetCube()
{
    Mesh mesh = makeCube(3);
    mesh.materials.push_back({"Second"});
    std::fill(mesh.materialOf.begin() + std::ssize(mesh.materialOf) / 2, mesh.materialOf.end(), 1);
    Snapshot snapshot = squareSnapshot();
    snapshot.character =
        makeCharacter(std::make_shared<const Surface>(std::make_shared<const Mesh>(mesh)),
                      *snapshot.library, 128);
    return snapshot;
}

int fromEnvironment(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// Does anything that the mouse, the pen and the commands can do to one open character.
class Monkey {
public:
    Monkey(Editor& editor, int seed)
        : m_editor(editor),
          m_random(quint32(seed)),
          m_hands{Hand(editor, Hand::Side::Surface), Hand(editor, Hand::Side::Uv)}
    {
        // Files, other characters and other pages would end the history that is being tested.
        const QRegularExpression wanted(
            "^(tool|paint|select|layer|set|material|view)\\.|^edit\\.(undo|redo)$");
        for (const QAction* action : editor.window().actions()) {
            if (action->objectName().contains(wanted) && action->objectName() != "tool.note") {
                m_commands.push_back(action->objectName());
            }
        }
        m_commands.sort();
        m_tools = m_commands.filter(QRegularExpression("^tool\\."));
    }

    void act()
    {
        Hand& hand = visibleHand();
        const int choice = below(100);
        if (choice < 38) {
            hand.drag(path(hand), keys());
        } else if (choice < 44) {
            penStroke(hand);
        } else if (choice < 50) {
            interruptedDrag(hand);
        } else if (choice < 54) {
            hand.drag(path(hand), Qt::AltModifier, below(2) ? Qt::LeftButton : Qt::MiddleButton);
            hand.turnWheel(place(hand), below(5) - 2);
        } else if (choice < 58) {
            hand.move(place(hand), keys());
            hand.key(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace,
                                Qt::Key_F}[size_t(below(4))]);
        } else if (choice < 63) {
            changeOptions();
        } else if (choice < 73) {
            command(m_tools);
        } else if (choice < 76) {
            command({"edit.undo", "edit.undo", "edit.redo"});
        } else if (choice < 84) {
            unblock();
        } else {
            command(m_commands);
        }
        m_editor.waitForJobs();
        dismissNotices();
    }

    const QString& lastCommand() const { return m_lastCommand; }

    void answer(QDialog& dialog)
    {
        below(3) > 0 && !qobject_cast<QFileDialog*>(&dialog) ? dialog.accept() : dialog.reject();
    }

private:
    int below(int limit) { return m_random.bounded(limit); }
    float share() { return float(m_random.generateDouble()); }

    Hand& visibleHand()
    {
        const auto side = size_t(below(2));
        return m_hands[m_hands[side].view().isVisible() ? side : 1 - side];
    }

    Hand::Keys keys()
    {
        return below(5) > 0 ? Qt::NoModifier : below(2) ? Qt::ShiftModifier : Qt::ControlModifier;
    }

    glm::vec2 place(const Hand& hand)
    {
        const glm::vec2 shares{0.1f + 0.8f * share(), 0.1f + 0.8f * share()};
        return shares * glm::vec2(hand.view().width(), hand.view().height());
    }

    /// It starts in the view, and may wander out.
    std::vector<glm::vec2> path(const Hand& hand)
    {
        std::vector<glm::vec2> path{place(hand)};
        for (int count = below(5); count > 0; --count) {
            path.push_back(path.back() + glm::vec2{share() - 0.5f, share() - 0.5f} * 300.0f);
        }
        return path;
    }

    void penStroke(Hand& hand)
    {
        std::vector<Hand::PenSample> samples;
        for (const glm::vec2 pixel : path(hand)) {
            samples.push_back({pixel, share()});
        }
        hand.penStroke(samples, below(3) ? Hand::PenEnd::Tip : Hand::PenEnd::Eraser);
    }

    /// No key gets through during a drag, but work that ends in the background does.
    void interruptedDrag(Hand& hand)
    {
        hand.press(place(hand));
        hand.move(place(hand));
        QCoreApplication::processEvents();
        below(2) ? hand.key(Qt::Key_Escape) : command(m_commands);
        hand.move(place(hand));
        hand.release();
    }

    void changeOptions()
    {
        ToolSettings& settings = Toolbox::of(m_editor.workbench()).settings();
        settings.set(&ToolOptions::size, 1 + 300 * share() * share());
        settings.set(&ToolOptions::hardness, share());
        settings.set(&ToolOptions::opacity, below(2) ? 1 : share());
        settings.set(&ToolOptions::stabiliser, below(3) ? 0 : 40 * share());
        settings.set(&ToolOptions::fillBy, FillBy(below(int(fillByNames().size()))));
        settings.set(&ToolOptions::selectionMode, SelectionMode(below(4)));
        settings.set(&ToolOptions::onlyOver,
                     below(5) ? std::nullopt : std::optional(m_editor.state().material()));
    }

    /// They cover the views, and their buttons lead elsewhere.
    void dismissNotices()
    {
        for (const QWidget* notice : m_editor.window().findChildren<QWidget*>("notice")) {
            if (notice->isVisible()) {
                notice->findChild<QToolButton*>()->click();
            }
        }
    }

    /// Left alone, the monkey soon locks itself out and paints nothing.
    void unblock()
    {
        m_editor.workbench().edit("Unlock", [](Snapshot& snapshot) {
            snapshot.character.lockedMaterials.clear();
            for (TextureSet& set : snapshot.character.sets) {
                set.ignored = false;
                set.selection.reset();
                set.layers[size_t(set.activeLayer)].locked = false;
                set.layers[size_t(set.activeLayer)].visible = true;
            }
        });
        m_editor.state().setHiddenTriangles({});
        command({"paint.resetOptions"});
        command({"tool.brush", "tool.fill", "view.frame"});
    }

    void command(const QStringList& ids)
    {
        m_lastCommand = ids[below(int(ids.size()))];
        m_editor.workbench().trigger(m_lastCommand);
    }

    Editor& m_editor;
    QRandomGenerator m_random;
    std::array<Hand, 2> m_hands;
    QStringList m_commands;
    QStringList m_tools;
    QString m_lastCommand;
};

} // namespace

/// MASKWRIGHT_MONKEY_ACTIONS and MASKWRIGHT_MONKEY_SEED make a longer run, or another.
class MonkeyTest : public QObject {
    Q_OBJECT

    Monkey* m_monkey = nullptr;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* dialog = qobject_cast<QDialog*>(watched);
        if (!dialog || event->type() != QEvent::Show) {
            return false;
        }
        QTimer::singleShot(0, dialog, [this, dialog] { m_monkey->answer(*dialog); });
        return true;
    }

private slots:
    void undoingEverythingReturnsTheStart()
    {
        Editor editor;
        editor.adopt(twoSetCube());
        // Fewer and cheaper pixels, for a software OpenGL.
        editor.window().resize(900, 480);
        editor.state().changeViewSettings(
            [](ViewSettings& settings) { settings.antialiasing = settings.shadows = false; });
        const Snapshot start = editor.document().snapshot();
        QUndoStack& history = editor.document().history();
        history.setUndoLimit(0);

        Monkey monkey(editor, fromEnvironment("MASKWRIGHT_MONKEY_SEED", 1));
        m_monkey = &monkey;
        qApp->installEventFilter(this);
        const int actions = fromEnvironment("MASKWRIGHT_MONKEY_ACTIONS", 300);
        for (int action = 0; action < actions && !QTest::currentTestFailed(); ++action) {
            monkey.act();
            QVERIFY2(editor.document().snapshot() == editor.document().committed(),
                     qPrintable(QString("A preview outlived action %1, after %2")
                                    .arg(action)
                                    .arg(monkey.lastCommand())));
        }
        qApp->removeEventFilter(this);

        const Snapshot end = editor.document().snapshot();
        const int steps = history.index();
        qInfo() << actions << "actions made" << steps << "undo steps";
        QVERIFY(steps > actions / 20);
        history.setIndex(0);
        QVERIFY(editor.document().snapshot() == start);
        history.setIndex(steps);
        QVERIFY(editor.document().snapshot() == end);
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
