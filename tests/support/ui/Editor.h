#pragma once

#include "tests/support/Scratch.h"
#include "tests/support/core/Square.h"
#include "ui/shell/Workbench.h"

#include <QWidget>

#include <deque>

class QDialog;

namespace mw {
class MainWindow;
}

namespace mw::test {

/// The real main window, shown, with settings and recovery files of its own. Use QTEST_MAIN.
class Editor : public QObject {
public:
    Editor();
    ~Editor() override;

    QWidget& window();
    Workbench& workbench();
    EditorState& state() { return workbench().state(); }
    Document& document() { return *state().document(); }
    const Scratch& scratch() const { return m_scratch; }

    // Each of these waits for the background work that it starts.
    void open(const QString& path);
    void adopt(Snapshot snapshot);
    /// Fails the test if there is no such action, or it is disabled.
    void trigger(const QString& actionId);
    /// Presses the visible button with this text, such as a notice's fix.
    void press(const QString& buttonText);
    void waitForJobs();
    /// Destroys the window without asking anything, as a crash would, and opens another.
    void restart();

    // Answers for the modal dialogs to come, in order. A dialog with no answer waiting is
    // cancelled, and fails the test unless cancelUnexpectedDialogs() was called.
    void answerFile(const QString& path);
    void answerButton(const QString& text);
    /// `answer` must close the dialog.
    void answerDialog(std::function<void(QDialog&)> answer);
    /// `look` sees each of them first.
    void cancelUnexpectedDialogs(std::function<void(QDialog&)> look = [](QDialog&) {});

    /// The text of each notice on show, a line each.
    QString notices();

    template <class Widget>
    Widget* find(const QString& objectName = {})
    {
        return window().findChild<Widget*>(objectName);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void answer(QDialog& dialog);

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QDialog&)>> m_answers;
    std::function<void(QDialog&)> m_lookAtUnexpected;
};

} // namespace mw::test
