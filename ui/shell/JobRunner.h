#pragma once

#include "ui/shell/Workbench.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace mw {

Error outOfMemory();

/// Cancels the job with that key, if there is one, and drops its result.
void cancelJob(Workbench& workbench, const QString& key);

/// Runs jobs on other threads, and is the status bar's display of them.
class JobRunner : public QWidget {
public:
    explicit JobRunner(Workbench& workbench);
    ~JobRunner() override;

    void run(const Job& job, std::function<Finish(const Progress&)> work);
    bool isIdle() const { return m_tasks.empty(); }
    void cancelDocumentJobs();
    /// Cancels every job and waits for it. None finishes afterwards.
    void shutDown();

protected:
    /// Withholds input from the application while a job blocks.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Task;

    void startWaitingTasks();
    void finish(const std::shared_ptr<Task>& task, const Finish& result);
    Task* shownTask() const;
    void cancelShownTask();
    void updateBlocking();
    void updateDisplay();

    Workbench& m_workbench;
    std::vector<std::shared_ptr<Task>> m_tasks;
    QThreadPool m_threads;
    QTimer m_ticker;
    bool m_blocking = false;
    bool m_shutDown = false;
    QLabel* m_label;
    QProgressBar* m_bar;
};

} // namespace mw
