#include "tests/support/ui/Editor.h"

#include "ui/MainWindow.h"
#include "ui/widgets/Theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace mw::test {
namespace {

constexpr int patience = 120'000; // Milliseconds; a software renderer on a busy machine is slow.

QAbstractButton* visibleButton(const QWidget& parent, const QString& text)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() &&
            (button->text().remove('&') == text || button->accessibleName() == text)) {
            return button;
        }
    }
    return nullptr;
}

} // namespace

Editor::Editor()
{
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setOrganizationName("Maskwright");
        QApplication::setApplicationName("Maskwright");
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        // Mesa's cache must outlast the scratch folders below.
        qputenv("MESA_SHADER_CACHE_DIR", QApplication::applicationDirPath().toLocal8Bit());
        applyTheme();
    }
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_scratch.path(".settings"));
    qputenv("XDG_DATA_HOME", m_scratch.path(".data").toLocal8Bit());
    qputenv("XDG_CACHE_HOME", m_scratch.path(".cache").toLocal8Bit());
    qApp->installEventFilter(this);
    restart();
}

Editor::~Editor() = default;

void Editor::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_scratch.path(".recovery"));
    window().resize(1366, 768);
    m_window->show();
    window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window(), patience));
}

QWidget& Editor::window()
{
    return *m_window->window();
}

Workbench& Editor::workbench()
{
    return *m_window;
}

void Editor::open(const QString& path)
{
    workbench().openPaths({path});
    waitForJobs();
}

void Editor::adopt(Snapshot snapshot)
{
    QVERIFY(workbench().adoptCharacter(std::move(snapshot), m_scratch.path("Untitled.mwchar")));
    waitForJobs();
}

void Editor::trigger(const QString& actionId)
{
    const QAction* action = workbench().action(actionId);
    QVERIFY2(action != nullptr, qPrintable("There is no action " + actionId));
    bool ran = false;
    const auto watching = connect(action, &QAction::triggered, this, [&ran] { ran = true; });
    workbench().trigger(actionId);
    disconnect(watching);
    QVERIFY2(ran, qPrintable(actionId + " is disabled"));
    waitForJobs();
}

void Editor::press(const QString& buttonText)
{
    QAbstractButton* button = visibleButton(window(), buttonText);
    QVERIFY2(button != nullptr,
             qPrintable("There is no button " + buttonText + " in: " + notices()));
    button->click();
    waitForJobs();
}

void Editor::waitForJobs()
{
    QApplication::processEvents();
    QVERIFY(QTest::qWaitFor([this] { return m_window->isIdle(); }, patience));
}

void Editor::answerFile(const QString& path)
{
    answerDialog([path](QDialog& dialog) {
        auto* files = qobject_cast<QFileDialog*>(&dialog);
        QVERIFY2(files != nullptr, qPrintable("Not a file dialog: " + dialog.windowTitle()));
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->selectFile(path); // Drops the selection, which would outrank what is typed.
        files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void Editor::answerButton(const QString& text)
{
    answerDialog([text](QDialog& dialog) {
        QAbstractButton* button = visibleButton(dialog, text);
        QVERIFY2(button != nullptr, qPrintable("The dialog has no button " + text));
        button->click();
    });
}

void Editor::answerDialog(std::function<void(QDialog&)> answer)
{
    m_answers.push_back(std::move(answer));
}

void Editor::cancelUnexpectedDialogs(std::function<void(QDialog&)> look)
{
    m_lookAtUnexpected = std::move(look);
}

QString Editor::notices()
{
    QStringList lines;
    for (const QWidget* card : window().findChildren<QWidget*>("notice")) {
        if (card->isVisible()) {
            lines.push_back(card->accessibleName());
        }
    }
    return lines.join('\n');
}

bool Editor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        if (auto* dialog = qobject_cast<QDialog*>(watched);
            dialog != nullptr && dialog->isModal()) {
            QTimer::singleShot(0, dialog, [this, dialog] { answer(*dialog); });
        }
    }
    return false;
}

void Editor::answer(QDialog& dialog)
{
    if (m_answers.empty()) {
        const QString title = dialog.windowTitle();
        if (m_lookAtUnexpected) {
            m_lookAtUnexpected(dialog);
        }
        dialog.reject();
        QVERIFY2(m_lookAtUnexpected, qPrintable("Unexpected dialog: " + title));
        return;
    }
    const auto next = std::move(m_answers.front());
    m_answers.pop_front();
    const QPointer<QDialog> open(&dialog);
    next(dialog);
    if (open && open->isVisible() && QTest::currentTestFailed()) {
        open->reject();
    }
}

} // namespace mw::test
