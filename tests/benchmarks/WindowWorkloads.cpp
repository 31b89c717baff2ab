#include "core/document/CharacterFile.h"
#include "core/library/LibraryFile.h"
#include "core/library/starter/StarterLibrary.h"
#include "tests/benchmarks/Results.h"
#include "tests/benchmarks/Specimens.h"
#include "tests/benchmarks/StallWatch.h"
#include "tests/benchmarks/Zigzag.h"
#include "tests/support/core/Subjects.h"
#include "tests/support/ui/Hand.h"
#include "ui/tools/ToolSettings.h"

#include <QAction>
#include <QDialog>
#include <QFileDialog>
#include <QTimer>
#include <QUndoStack>

#include <ctime>

// A scripted run of the real window: every tool in both views, and every command that needs no
// file. Each step is timed by how long it holds the interface thread.

namespace mw::bench {
namespace {

using test::Hand;

void spin(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

class Script : public QObject {
public:
    struct Step {
        QString name;
        StallWatch::Record record;
    };

    explicit Script(StallWatch& watch) : m_watch(watch) { watch.installEventFilter(this); }

    const std::vector<Step>& steps() const { return m_steps; }

    void open(Snapshot snapshot)
    {
        snapshot.character.libraryPath = m_editor.scratch().path("cast.mwlib");
        snapshot = withMaps(snapshot, makeStarterLibrary(m_editor.scratch().path("starter.mwlib")));
        saveLibrary(*snapshot.library, snapshot.character.libraryPath);
        const QString path = m_editor.scratch().path("specimen.mwchar");
        saveCharacter(snapshot, path);
        step("open", [&] { inEventLoop([&] { m_editor.workbench().openPaths({path}); }); });
    }

    void useTools()
    {
        for (const Hand::Side side : {Hand::Side::Surface, Hand::Side::Uv}) {
            Hand hand(m_editor, side);
            const QString view = side == Hand::Side::Uv ? " in UV" : " in 3D";
            for (const QString tool : {"brush", "pencil", "eraser", "pick", "rectangle", "lasso"}) {
                trigger("tool." + tool);
                undoneStep(tool + view, [&] { sweep(hand, true); });
            }
            trigger("tool.fill");
            for (int rule = 0; rule < int(FillBy::Color); ++rule) {
                Toolbox::of(m_editor.workbench())
                    .settings()
                    .set(&ToolOptions::fillBy, FillBy(rule));
                step("hover by " + fillByNames()[rule] + view, [&] { sweep(hand, false); });
                undoneStep("fill by " + fillByNames()[rule] + view, [&] { sweep(hand, true); });
            }
            step("zoom" + view, [&] {
                for (const int turns : {3, -3}) {
                    hand.turnWheel(placeIn(hand, 0), turns);
                    QCoreApplication::processEvents();
                }
            });
        }
        trigger("tool.brush");
    }

    void useCommands()
    {
        const QRegularExpression wanted(
            R"(^(paint|select|layer|set|material|view|panel|import|help)\.|^file\.save$)");
        for (const QAction* action : m_editor.window().actions()) {
            if (const QString id = action->objectName(); id.contains(wanted)) {
                const bool wasChecked = action->isChecked();
                undoneStep(id, [&] { trigger(id); });
                if (action->isChecked() != wasChecked) {
                    trigger(id);
                }
            }
        }
    }

    void changeSettings()
    {
        for (const QByteArray setting : {"'mask': 'blend'", "'mask': 'splat4'", "'fallback': 'm2'",
                                         "'border': 'hard'", "'detail_scale': 3"}) {
            undoneStep(setting, [&] { edit("[{'op': 'configure', " + setting + "}]"); });
        }
        undoneStep("layer opacity", [&] { edit("[{'op': 'layer', 'opacity': 0.7}]"); });
    }

    /// Repaints, and milliseconds of processor time, in two seconds with nothing to do.
    std::pair<int, double> rest()
    {
        spin(6000); // For messages to time out.
        m_watch.take();
        const std::clock_t start = std::clock();
        spin(2000);
        return {m_watch.take().paints, double(std::clock() - start) * 1000 / CLOCKS_PER_SEC};
    }

protected:
    /// Says yes to each dialog once its background work is done, but for those that choose files.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* dialog = qobject_cast<QDialog*>(watched);
        if (!dialog || event->type() != QEvent::Show) {
            return false;
        }
        const bool choosesFile = qobject_cast<QFileDialog*>(dialog) != nullptr;
        m_metFileDialog = m_metFileDialog || choosesFile;
        QTimer::singleShot(50, dialog, [this, dialog, choosesFile] {
            m_editor.waitForJobs();
            choosesFile ? dialog->reject() : dialog->accept();
        });
        return true;
    }

private:
    void step(const QString& name, const std::function<void()>& act)
    {
        m_watch.take();
        m_metFileDialog = false;
        act();
        for (int pause = 0; pause < 2; ++pause) {
            m_editor.waitForJobs();
            spin(100); // For what timers put off.
        }
        if (!m_metFileDialog) { // That one is the desktop's own.
            m_steps.push_back({name, m_watch.take()});
        }
    }

    void undoneStep(const QString& name, const std::function<void()>& act)
    {
        step(name, act);
        if (QUndoStack& history = m_editor.document().history(); history.canUndo()) {
            step("undo " + name, [&] { trigger("edit.undo"); });
        }
    }

    void inEventLoop(const std::function<void()>& act)
    {
        QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
        QCoreApplication::processEvents();
    }

    void trigger(const QString& id)
    {
        inEventLoop([&] { m_editor.workbench().trigger(id); });
    }

    void edit(const QByteArray& script)
    {
        inEventLoop([&] {
            m_editor.workbench().edit(
                "Edit", [&](Snapshot& snapshot) { snapshot = test::edited(snapshot, script); });
        });
    }

    /// On a spiral out from the middle of the view.
    static glm::vec2 placeIn(const Hand& hand, float share)
    {
        const glm::vec2 size(hand.view().width(), hand.view().height());
        return size * (0.5f + 0.2f * share * glm::vec2(std::cos(5 * share), std::sin(5 * share)));
    }

    static void sweep(Hand& hand, bool isPressed)
    {
        constexpr int moves = 12;
        isPressed ? hand.press(placeIn(hand, 0)) : hand.move(placeIn(hand, 0));
        for (int move = 1; move <= moves; ++move) {
            QCoreApplication::processEvents();
            hand.move(placeIn(hand, float(move) / moves));
        }
        QCoreApplication::processEvents();
        if (isPressed) {
            hand.release();
        }
    }

    StallWatch& m_watch;
    test::Editor m_editor;
    std::vector<Step> m_steps;
    bool m_metFileDialog = false;
};

void report(Results& results, const QString& prefix, std::vector<Script::Step> steps, double limit)
{
    const auto drawing = [](const Script::Step& step) { return step.record.drawing; };
    const auto stall = [](const Script::Step& step) { return step.record.stall; };
    const Script::Step slowestDrawn = std::ranges::max(steps, {}, drawing);
    std::ranges::sort(steps, std::greater(), stall);
    // The longest, and every other that is over the limit.
    for (const Script::Step& step : steps) {
        if (&step == steps.data() || stall(step) > limit) {
            results.add({prefix + "stall", stall(step), limit, 1, true, "ms",
                         QString("%1; of %2 steps").arg(step.name).arg(steps.size())});
        }
    }
    results.add({.workload = prefix + "drawing",
                 .value = drawing(slowestDrawn),
                 .note = slowestDrawn.name});
}

} // namespace

void windowWorkloads(Results& results, StallWatch& watch)
{
    const double limit = strokeMilliseconds(filledSphere(4096), {false, 512, false});
    for (const Specimen& specimen : specimens()) {
        const QString prefix = "window-" + specimen.name + "-";
        if (!results.wants(prefix) || specimen.name == "16K") {
            continue;
        }
        Script script(watch);
        script.open(specimen.make());
        script.useTools();
        script.changeSettings();
        script.useCommands();
        report(results, prefix, script.steps(), limit);
        const auto [paints, processorTime] = script.rest();
        results.add({.workload = prefix + "idle",
                     .value = processorTime,
                     .note = QString("of processor time in 2 s; %1 repaints").arg(paints)});
    }
}

} // namespace mw::bench
