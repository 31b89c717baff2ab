#pragma once

#include "ui/shell/Workbench.h"

class QMainWindow;
class QStackedWidget;

namespace mw {

class ActionRegistry;
class JobRunner;
class NoticeStack;
class PaintPage;
class Session;
class StatusLine;

/// The editor. It only wires the frame's parts to the areas, and owns its widget rather than being
/// one, so that it outlives them all.
class MainWindow final : public QObject, public Workbench {
public:
    /// Unsaved work is journalled below `recoveryFolder`.
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    /// Then offers back whatever an earlier run left unsaved.
    void show();
    bool isIdle() const;
    const ActionRegistry& actions() const { return *m_actions; }

    EditorState& state() override { return m_state; }
    QWidget* window() override;
    QAction* addAction(const ActionInfo& info, std::function<void()> run = {}) override;
    QAction* action(const QString& id) const override;
    void trigger(const QString& id) override;
    void addPanel(const PanelInfo& info, QWidget* panel) override;
    void showPanel(const QString& id) override;
    QToolBar& bar(Bar which) override;
    void addStatusItem(QWidget* item, int order) override;
    void addPage(const QString& id, QWidget* page) override;
    void showPage(const QString& id) override;
    void addFileHandler(FileHandler handler) override;
    void openPaths(const QStringList& paths) override;
    void openCharacter(const QString& path, std::function<void()> opened = {}) override;
    bool adoptCharacter(Snapshot snapshot, const QString& suggestedPath) override;
    void save(std::function<void()> saved = {}) override;
    void addRecent(const QString& path) override;
    void runInBackground(const Job& job, std::function<Finish(const Progress&)> work) override;
    void notify(const Notice& notice) override;
    void dismiss(const QString& key) override;
    void showStatus(const QString& text) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void installAreas();
    void updateTitle();

    EditorState m_state;
    QMainWindow* m_window;
    QStackedWidget* m_stack;
    std::unique_ptr<ActionRegistry> m_actions;
    std::unique_ptr<NoticeStack> m_notices;
    JobRunner* m_jobs;
    StatusLine* m_status;
    PaintPage* m_paintPage = nullptr;
    std::unique_ptr<Session> m_session;
    std::map<QString, QWidget*> m_pages;
    std::multimap<int, FileHandler, std::greater<>> m_fileHandlers;
    bool m_closing = false;
};

} // namespace mw
