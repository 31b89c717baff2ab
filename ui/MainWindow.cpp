#include "ui/MainWindow.h"

#include "core/base/Files.h"
#include "ui/document/DocumentUi.h"
#include "ui/document/Session.h"
#include "ui/export/ExportUi.h"
#include "ui/import/ImportUi.h"
#include "ui/library/LibraryUi.h"
#include "ui/look/LookUi.h"
#include "ui/mesh/MeshUi.h"
#include "ui/review/ReviewUi.h"
#include "ui/shell/ActionRegistry.h"
#include "ui/shell/DetailArrayUpkeep.h"
#include "ui/shell/HelpUi.h"
#include "ui/shell/JobRunner.h"
#include "ui/shell/NoticeStack.h"
#include "ui/shell/PaintPage.h"
#include "ui/shell/RecentFiles.h"
#include "ui/shell/StartPage.h"
#include "ui/shell/StatusLine.h"
#include "ui/tools/ToolsUi.h"
#include "ui/widgets/StyleSheet.h"

#include <QAction>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace mw {
namespace {

constexpr auto geometryKey = "window/geometry";

/// Qt keeps a panel that is behind another's tab visible, far to the left, and tabs through it.
class Frame : public QMainWindow {
protected:
    bool focusNextPrevChild(bool next) override
    {
        while (QMainWindow::focusNextPrevChild(next)) {
            if (focusWidget()->mapTo(this, focusWidget()->rect().topRight()).x() >= 0) {
                return true;
            }
        }
        return false;
    }
};

QStringList localPaths(const QDropEvent& drop)
{
    QStringList paths;
    for (const QUrl& url : drop.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_window(new Frame),
      m_stack(new QStackedWidget),
      m_actions(std::make_unique<ActionRegistry>(*this)),
      m_notices(std::make_unique<NoticeStack>(*this, *m_window)),
      m_jobs(new JobRunner(*this)),
      m_status(new StatusLine(m_state, m_jobs))
{
    m_window->setCentralWidget(m_stack);
    m_window->setStatusBar(m_status);
    m_window->setAcceptDrops(true);
    m_window->installEventFilter(this);
    m_paintPage = new PaintPage(*this);
    m_pages["paint"] = m_paintPage;
    m_stack->addWidget(m_paintPage);
    addPage("start", new StartPage(*this));

    m_session = std::make_unique<Session>(*this, recoveryFolder, [this] {
        m_jobs->cancelDocumentJobs();
        m_notices->dismissDocumentNotices();
    });
    keepDetailArraysCurrent(*this);
    installAreas();
    m_actions->fill(*m_window->menuBar());
    m_actions->updateEnabled();
    m_paintPage->restoreLayout();
    showPage("start");
    applyStyleSheet(*m_window);

    for (const auto signal :
         {&EditorState::opened, &EditorState::saved, &EditorState::modifiedChanged}) {
        connect(&m_state, signal, this, &MainWindow::updateTitle);
    }
    updateTitle();
    if (!m_window->restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize frame(16, 40); // Not known until the window is shown.
        m_window->resize((m_window->screen()->availableSize() - frame).boundedTo({1600, 960}));
    }
}

MainWindow::~MainWindow()
{
    m_closing = true;
    m_jobs->shutDown();
    m_state.blockSignals(true);
    m_session.reset();
    m_window->removeEventFilter(this);
    m_window->hide();
    delete m_window;
}

void MainWindow::installAreas()
{
    installRecentMenu(*this);
    installHistoryUi(*this);
    installToolsUi(*this);
    installLayersUi(*this);
    installTextureSetsUi(*this);
    installLibraryUi(*this);
    installMeshUi(*this);
    installLookUi(*this);
    installImportUi(*this);
    installExportUi(*this);
    installReviewUi(*this);
    installHelpUi(*this, *m_actions);
}

void MainWindow::show()
{
    m_window->show();
    m_session->offerRecovery();
}

bool MainWindow::isIdle() const
{
    return m_jobs->isIdle();
}

QWidget* MainWindow::window()
{
    return m_window;
}

QAction* MainWindow::addAction(const ActionInfo& info, std::function<void()> run)
{
    return m_actions->add(info, std::move(run));
}

QAction* MainWindow::action(const QString& id) const
{
    return m_actions->find(id);
}

void MainWindow::trigger(const QString& id)
{
    m_actions->updateEnabled();
    if (QAction* found = action(id)) {
        found->trigger();
    }
}

void MainWindow::addPanel(const PanelInfo& info, QWidget* panel)
{
    m_paintPage->addPanel(info, panel);
}

void MainWindow::showPanel(const QString& id)
{
    showPage("paint");
    m_paintPage->showPanel(id);
}

QToolBar& MainWindow::bar(Bar which)
{
    return m_paintPage->bar(which);
}

void MainWindow::addStatusItem(QWidget* item, int order)
{
    m_status->addItem(item, order);
}

void MainWindow::addPage(const QString& id, QWidget* page)
{
    if (id == "paint") {
        m_paintPage->setCentralWidget(page);
    } else {
        m_pages[id] = page;
        m_stack->addWidget(page);
    }
}

void MainWindow::showPage(const QString& id)
{
    QWidget* page = m_pages.at(id);
    m_stack->setCurrentWidget(page);
    m_status->setItemsVisible(page == m_paintPage);
    if (page == m_paintPage) {
        page = m_paintPage->centralWidget();
    }
    page->setFocus();
    m_notices->floatOver(page);
}

void MainWindow::addFileHandler(FileHandler handler)
{
    m_fileHandlers.emplace(handler.priority, std::move(handler));
}

void MainWindow::openPaths(const QStringList& paths)
{
    QStringList absolute;
    std::ranges::transform(paths, std::back_inserter(absolute), absolutePath);
    absolute.removeAll(QString());
    if (absolute.isEmpty()) {
        return;
    }
    if (!QFileInfo::exists(absolute.front())) {
        return showError(Error(absolute.front(), Text::tr("There is no such file or folder."),
                               Text::tr("Check whether it was moved.")),
                         {{Text::tr("Look for it…"), [this] { trigger("file.open"); }}});
    }
    guard([&] {
        for (const auto& [priority, handler] : m_fileHandlers) {
            if (handler.accepts(absolute)) {
                return handler.open(absolute);
            }
        }
        throw Error(absolute.front(), Text::tr("Maskwright has no use for this here."),
                    Text::tr("Choose a character, a mesh or a folder of characters. Masks and "
                             "textures need a character to be open."));
    });
}

void MainWindow::openCharacter(const QString& path, std::function<void()> opened)
{
    m_session->open(path, std::move(opened));
}

bool MainWindow::adoptCharacter(Snapshot snapshot, const QString& suggestedPath)
{
    return m_session->adopt(std::move(snapshot), suggestedPath);
}

void MainWindow::save(std::function<void()> saved)
{
    m_session->save(saved);
}

void MainWindow::addRecent(const QString& path)
{
    addRecentPath(absolutePath(path));
}

void MainWindow::runInBackground(const Job& job, std::function<Finish(const Progress&)> work)
{
    if (!m_closing) {
        m_jobs->run(job, std::move(work));
    }
}

void MainWindow::notify(const Notice& notice)
{
    if (!m_closing) {
        m_notices->show(notice);
    }
}

void MainWindow::dismiss(const QString& key)
{
    if (!m_closing) {
        m_notices->dismiss(key);
    }
}

void MainWindow::showStatus(const QString& text)
{
    if (!m_closing) {
        m_status->say(text);
    }
}

void MainWindow::updateTitle()
{
    const QString product = QCoreApplication::applicationName();
    m_window->setWindowTitle(m_state.document() != nullptr ? m_state.name() + "[*] – " + product
                                                           : product + "[*]");
    m_window->setWindowModified(m_state.isModified());
}

bool MainWindow::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Close:
        m_paintPage->saveLayout();
        QSettings().setValue(geometryKey, m_window->saveGeometry());
        event->setAccepted(m_session->close());
        return !event->isAccepted();
    case QEvent::DragEnter:
        event->setAccepted(!localPaths(*static_cast<QDropEvent*>(event)).isEmpty());
        return true;
    case QEvent::Drop:
        // Later, so that a dialog does not hold up the program that the files came from.
        QTimer::singleShot(0, this, [this, paths = localPaths(*static_cast<QDropEvent*>(event))] {
            openPaths(paths);
        });
        static_cast<QDropEvent*>(event)->setDropAction(Qt::CopyAction);
        event->accept();
        return true;
    case QEvent::StatusTip:
        showStatus(static_cast<QStatusTipEvent*>(event)->tip());
        return true;
    default:
        return false;
    }
}

} // namespace mw
