#include "ui/shell/HelpUi.h"

#include "ui/shell/CommandList.h"
#include "ui/shell/Manual.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace mw {
namespace {

QDialogButtonBox* closeButtons(QDialog& dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void runCommandPalette(QWidget* window, const ActionRegistry& actions)
{
    QDialog dialog(window, Qt::Popup);
    dialog.setObjectName("commandPalette");
    dialog.setWindowTitle(Text::tr("Find a command"));
    auto* list = new CommandList(actions, CommandList::Show::Enabled);
    list->setFocusPolicy(Qt::NoFocus);
    QLabel* help = plainLabel({}, Role::Dim);
    help->setWordWrap(true);
    help->setFixedHeight(2 * help->fontMetrics().height());
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list->searchField());
    column->addWidget(list);
    column->addWidget(help);

    const auto describe = [list, help] {
        help->setText(list->current() != nullptr ? list->current()->info.help
                                                 : Text::tr("No command matches."));
    };
    describe();
    QObject::connect(list, &QTreeWidget::currentItemChanged, help, describe);
    QObject::connect(list, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    QObject::connect(list->searchField(), &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    dialog.resize(580, 420);
    dialog.move(window->mapToGlobal(QPoint((window->width() - dialog.width()) / 2, 70)));
    list->searchField()->setFocus();
    if (dialog.exec() == QDialog::Accepted && list->current() != nullptr) {
        list->current()->action->trigger();
    }
}

/// Takes one combination at once, where its base would wait a second for more.
class KeyField : public QKeySequenceEdit {
public:
    std::function<void(const QKeySequence&)> onKeys;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty()) {
            onKeys(keySequence());
        }
    }
};

class ShortcutDialog : public QDialog {
public:
    ShortcutDialog(QWidget* window, ActionRegistry& actions)
        : QDialog(window),
          m_actions(actions),
          m_list(new CommandList(actions, CommandList::Show::All))
    {
        setWindowTitle(Text::tr("Keyboard shortcuts"));
        resize(620, 560);
        m_keys->setAccessibleName(Text::tr("Shortcut"));
        m_note->setWordWrap(true);

        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel(Text::tr("Shortcut")));
        row->addWidget(m_keys, 1);
        row->addWidget(button(Text::tr("Clear"), [this](const QString& id) {
            return m_actions.setShortcuts(id, {});
        }));
        row->addWidget(button(Text::tr("Default"),
                              [this](const QString& id) { return m_actions.resetShortcuts(id); }));
        QDialogButtonBox* buttons = closeButtons(*this);
        buttons->addButton(
            button(Text::tr("Reset all"), [this](const QString&) { return resetAll(); }),
            QDialogButtonBox::ResetRole);

        auto* column = new QVBoxLayout(this);
        column->addWidget(m_list->searchField());
        column->addWidget(m_list);
        column->addLayout(row);
        column->addWidget(m_note);
        column->addWidget(buttons);

        connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { showCurrent(); });
        connect(m_list, &QTreeWidget::itemActivated, m_keys, [this] { m_keys->setFocus(); });
        m_keys->onKeys = [this](const QKeySequence& keys) {
            change([&](const QString& id) { return m_actions.setShortcuts(id, {keys}); });
        };
        showCurrent();
    }

private:
    /// Takes the current command's id; returns the commands that lost a shortcut.
    using Change = std::function<QStringList(const QString&)>;

    QPushButton* button(const QString& text, const Change& action)
    {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, action] { change(action); });
        return button;
    }

    QStringList resetAll()
    {
        for (const ActionRegistry::Entry& entry : m_actions.entries()) {
            m_actions.resetShortcuts(entry.info.id);
        }
        return {};
    }

    void change(const Change& action)
    {
        if (m_list->current() == nullptr) {
            return;
        }
        const QStringList losers = action(m_list->current()->info.id);
        m_list->updateShortcuts();
        m_list->setFocus();
        showCurrent();
        if (!losers.isEmpty()) {
            m_note->setText(Text::tr("That shortcut was taken from “%1”.").arg(losers.join(", ")));
            setRole(m_note, Role::Warning);
        }
    }

    void showCurrent()
    {
        const ActionRegistry::Entry* entry = m_list->current();
        m_keys->setEnabled(entry != nullptr);
        m_keys->setKeySequence(entry != nullptr ? entry->action->shortcut() : QKeySequence());
        m_note->setText(entry != nullptr ? entry->info.help : QString());
        setRole(m_note, Role::Dim);
    }

    ActionRegistry& m_actions;
    CommandList* m_list;
    KeyField* m_keys = new KeyField;
    QLabel* m_note = plainLabel();
};

void showMouseReference(QWidget* window)
{
    const std::pair<QString, QString> rows[] = {
        {Text::tr("Orbit"), Text::tr("Alt + left drag, or right drag")},
        {Text::tr("Pan"), Text::tr("Middle drag, or Space + drag")},
        {Text::tr("Zoom"), Text::tr("Wheel, or Alt + right drag")},
        {Text::tr("Turn the light"), Text::tr("Shift + right drag")},
        {Text::tr("Size the brush"), Text::tr("Ctrl + right drag")},
        {Text::tr("Pick a material"), Text::tr("Ctrl + click")},
        {Text::tr("Paint a straight line"), Text::tr("Shift + click")},
        {Text::tr("Abandon a stroke or a drag"), Text::tr("Escape")},
        {Text::tr("Slide a number finely"), Text::tr("Shift + drag")},
        {Text::tr("Type a number"), Text::tr("Click its bar")}};
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Mouse and pen"));
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(20, 18, 20, 14);
    form->setHorizontalSpacing(32);
    form->setVerticalSpacing(9);
    for (const auto& [what, how] : rows) {
        form->addRow(plainLabel(what, Role::Dim), plainLabel(how));
    }
    form->addRow(closeButtons(dialog));
    dialog.exec();
}

void showAbout(QWidget* window)
{
    QMessageBox::about(
        window, Text::tr("About Maskwright"),
        Text::tr("<h3>Maskwright %1</h3><p>Paint which material goes where on a game character.</p>"
                 "<p>Built with Qt %2 and the other libraries named in THIRD-PARTY.md, which is "
                 "installed with the manual.</p>")
            .arg(QCoreApplication::applicationVersion(), qVersion()));
}

} // namespace

void installHelpUi(Workbench& workbench, ActionRegistry& actions)
{
    QWidget* window = workbench.window();
    workbench.addAction({.id = "help.palette",
                         .text = Text::tr("Find a command…"),
                         .menu = Menu::Help,
                         .section = 10,
                         .icon = "search",
                         .shortcut = "Ctrl+K",
                         .help = Text::tr("Search every command by name, and run it."),
                         .needs = Needs::Nothing},
                        [window, &actions] { runCommandPalette(window, actions); });
    workbench.addAction({.id = "help.manual",
                         .text = Text::tr("Manual"),
                         .menu = Menu::Help,
                         .section = 10,
                         .icon = "report",
                         .shortcut = "Shift+F1",
                         .help = Text::tr("Read the manual, starting with your first character."),
                         .needs = Needs::Nothing},
                        [window] { showManual(window); });
    workbench.addAction({.id = "help.mouse",
                         .text = Text::tr("Mouse and pen"),
                         .menu = Menu::Help,
                         .section = 10,
                         .icon = "info",
                         .help = Text::tr("How to move the camera and the light."),
                         .needs = Needs::Nothing},
                        [window] { showMouseReference(window); });
    workbench.addAction({.id = "help.about",
                         .text = Text::tr("About Maskwright"),
                         .menu = Menu::Help,
                         .section = 90,
                         .help = Text::tr("Show the version."),
                         .needs = Needs::Nothing},
                        [window] { showAbout(window); });
    workbench.addAction({.id = "edit.shortcuts",
                         .text = Text::tr("Keyboard shortcuts…"),
                         .menu = Menu::Edit,
                         .section = 90,
                         .icon = "keyboard",
                         .help = Text::tr("See and change the keys of every command."),
                         .needs = Needs::Nothing},
                        [window, &actions] { ShortcutDialog(window, actions).exec(); });
}

} // namespace mw
