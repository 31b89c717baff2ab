#include "ui/shell/JobRunner.h"

#include "core/base/HandOff.h"
#include "ui/widgets/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace mw {
namespace {

constexpr int tickMilliseconds = 150; // A job that is quicker never shows.
constexpr int progressSteps = 1000;
constexpr int threadCount = 16; // More than the cores, so that a save never queues behind others.

} // namespace

Error outOfMemory()
{
    return {
        {}, Text::tr("Memory ran out."), Text::tr("Close other programs, or use a smaller mask.")};
}

void cancelJob(Workbench& workbench, const QString& key)
{
    workbench.runInBackground({.key = key}, {});
}

struct JobRunner::Task {
    Job job;
    std::function<Finish(const Progress&)> work;
    bool started = false;
    std::atomic<bool> cancelled = false;
    std::atomic<double> done = 0;

    /// On a thread of the pool.
    Finish perform(Workbench& workbench)
    {
        const auto failure = [&](const Error& error) -> Finish {
            return [&workbench, error, onError = job.onError] {
                onError ? onError(error) : workbench.showError(error);
            };
        };
        try {
            return work(Progress([this](double share) {
                done = share;
                return !cancelled;
            }));
        } catch (const Cancelled&) {
            return {};
        } catch (const Error& error) {
            return failure(error);
        } catch (const std::bad_alloc&) {
            return failure(outOfMemory());
        }
    }
};

JobRunner::JobRunner(Workbench& workbench)
    : m_workbench(workbench), m_label(plainLabel()), m_bar(new QProgressBar)
{
    m_threads.setMaxThreadCount(threadCount);
    m_ticker.setInterval(tickMilliseconds);
    connect(&m_ticker, &QTimer::timeout, this, &JobRunner::updateDisplay);

    m_bar->setFixedWidth(120);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(Text::tr("Progress"));
    QToolButton* cancel = iconButton("close", Text::tr("Cancel"));
    cancel->setObjectName("cancelJob");
    cancel->setIconSize({12, 12});
    connect(cancel, &QToolButton::clicked, this, &JobRunner::cancelShownTask);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
    hide();
}

JobRunner::~JobRunner()
{
    shutDown();
}

void JobRunner::run(const Job& job, std::function<Finish(const Progress&)> work)
{
    if (m_shutDown) {
        return;
    }
    for (const auto& task : m_tasks) {
        if (!job.key.isEmpty() && task->job.key == job.key) {
            task->cancelled = true;
        }
    }
    if (work) {
        m_tasks.push_back(std::make_shared<Task>(job, std::move(work)));
    }
    startWaitingTasks();
    if (!job.label.isEmpty() && !m_ticker.isActive()) {
        m_ticker.start();
    }
}

void JobRunner::startWaitingTasks()
{
    std::erase_if(m_tasks, [](const auto& task) { return task->cancelled && !task->started; });
    QStringList busyKeys;
    for (const auto& task : m_tasks) {
        if (!task->started && !busyKeys.contains(task->job.key)) {
            task->started = true;
            startOn(m_threads, [this, task = task]() mutable {
                Finish result = task->perform(m_workbench);
                // Moved, so that what the job captured is let go on the interface thread.
                callOnThreadOf(this, [this, task = std::move(task), result = std::move(result)] {
                    finish(task, result);
                });
            });
        }
        if (!task->job.key.isEmpty()) {
            busyKeys.push_back(task->job.key);
        }
    }
    updateBlocking();
}

void JobRunner::finish(const std::shared_ptr<Task>& task, const Finish& result)
{
    std::erase(m_tasks, task);
    startWaitingTasks();
    if (shownTask() == nullptr) {
        updateDisplay();
    }
    if (result && !task->cancelled) {
        m_workbench.guard(result);
    }
}

void JobRunner::cancelDocumentJobs()
{
    for (const auto& task : m_tasks) {
        if (task->job.aboutDocument) {
            task->cancelled = true;
        }
    }
    startWaitingTasks();
}

void JobRunner::shutDown()
{
    m_shutDown = true;
    for (const auto& task : m_tasks) {
        task->cancelled = true;
    }
    waitFor(m_threads);
    m_tasks.clear();
    updateBlocking();
}

JobRunner::Task* JobRunner::shownTask() const
{
    Task* shown = nullptr;
    for (const auto& task : m_tasks) {
        if (!task->cancelled && !task->job.label.isEmpty() &&
            (shown == nullptr || task->job.blocking)) {
            shown = task.get();
        }
    }
    return shown;
}

void JobRunner::cancelShownTask()
{
    if (Task* task = shownTask()) {
        task->cancelled = true;
        m_workbench.showStatus(Text::tr("Cancelled"));
        startWaitingTasks();
        updateDisplay();
    }
}

void JobRunner::updateBlocking()
{
    const bool blocking = std::ranges::any_of(
        m_tasks, [](const auto& task) { return task->job.blocking && !task->cancelled; });
    if (std::exchange(m_blocking, blocking) == blocking) {
        return;
    }
    if (blocking) {
        qApp->installEventFilter(this);
        QApplication::setOverrideCursor(Qt::BusyCursor);
    } else {
        qApp->removeEventFilter(this);
        QApplication::restoreOverrideCursor();
    }
}

void JobRunner::updateDisplay()
{
    const Task* task = shownTask();
    setVisible(task != nullptr);
    if (task == nullptr) {
        m_ticker.stop();
        return;
    }
    m_label->setText(task->job.label);
    m_bar->setMaximum(task->done > 0 ? progressSteps : 0);
    m_bar->setValue(int(task->done * progressSteps));
}

bool JobRunner::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            cancelShownTask();
        }
        return true;
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::ContextMenu:
    case QEvent::Drop:
        return watched->isWidgetType() && watched->parent() != this;
    case QEvent::TabletPress:
        event->ignore(); // It comes back as a mouse press, which Cancel can take.
        return watched->isWidgetType();
    default:
        return false;
    }
}

} // namespace mw
