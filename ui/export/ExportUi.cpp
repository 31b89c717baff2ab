#include "ui/export/ExportUi.h"

#include "core/base/HandOff.h"
#include "core/export/Calibration.h"
#include "core/export/ExportStatus.h"
#include "core/export/Target.h"
#include "ui/export/ExportDialog.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Theme.h"

#include <QDesktopServices>
#include <QSettings>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QUrl>

namespace mw {
namespace {

constexpr const char* noticeKey = "export";
constexpr const char* actionsName = "exportActions";

/// The folders that this user has chosen, latest first. A character's file may name any folder, so
/// nothing is written to one that is not among these without asking.
QStringList chosenFolders()
{
    return QSettings().value("export/folders").toStringList();
}

void rememberChoice(const QString& folder)
{
    QStringList folders = chosenFolders();
    folders.removeAll(folder);
    folders.push_front(folder);
    QSettings().setValue("export/folders", folders);
}

/// What set an export off.
enum class Cause { Dialog, Calibration, Repeat, Save };

/// The Export button, its dialog, and export on save.
class ExportActions : public QObject {
public:
    explicit ExportActions(Workbench& workbench);
    ~ExportActions() override;

    void offer(const QString& folder);

private:
    /// What a save has asked for, until it is done, fails or is cancelled by the user.
    struct Owed {
        ExportSource source;
        ExportSettings settings;
    };

    ExportSource source() const;
    /// The character's last export, if this user has agreed to its folder.
    std::optional<ExportSettings> agreedSettings() const;
    void repeat();
    void ask(const std::optional<ExportSettings>& offered = {});
    void onSaved();
    void lookForIncompleteExports();
    void start(const ExportSettings& settings, Cause cause);
    void announce(const ExportSettings& settings, const ExportResult& result, bool wasAsked);

    Workbench& m_workbench;
    /// Stands in for what the character remembers, which review mode may not change.
    std::optional<ExportSettings> m_reviewSettings;
    QStringList m_lastNotes;
    std::map<QString, std::shared_ptr<Owed>> m_owed; ///< By the key of the job.
};

ExportActions::ExportActions(Workbench& workbench)
    : QObject(workbench.window()), m_workbench(workbench)
{
    QAction* repeatAction = workbench.addAction(
        {.id = "export.repeat",
         .text = Text::tr("Export"),
         .menu = Menu::File,
         .section = 40,
         .icon = "export",
         .shortcut = "Ctrl+E",
         .help = Text::tr("Update the character in the project that it was last exported to.")},
        [this] { repeat(); });
    QAction* askAction = workbench.addAction(
        {.id = "export.settings",
         .text = Text::tr("Export to…"),
         .menu = Menu::File,
         .section = 40,
         .icon = "settings",
         .shortcut = "Ctrl+Shift+E",
         .help = Text::tr("Choose the project, the engine and the formats, then export.")},
        [this] { ask(); });
    QToolBar& bar = workbench.bar(Bar::Main);
    bar.addWidget(iconButton(askAction));
    bar.addAction(repeatAction);

    connect(&workbench.state(), &EditorState::saved, this, &ExportActions::onSaved);
    connect(&workbench.state(), &EditorState::opened, this, [this] {
        m_reviewSettings.reset();
        m_lastNotes.clear();
        lookForIncompleteExports();
    });
    QTimer::singleShot(0, this, &ExportActions::lookForIncompleteExports);
}

ExportActions::~ExportActions()
{
    // Quitting has cancelled the jobs, but a save on the way out must still reach the project.
    for (const auto& [key, owed] : m_owed) {
        try {
            exportCharacters({owed->source}, owed->settings);
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
    }
}

void ExportActions::lookForIncompleteExports()
{
    QStringList folders = chosenFolders();
    if (const Document* document = m_workbench.state().document()) {
        if (const auto remembered = rememberedExport(document->character())) {
            folders.push_back(remembered->folder);
        }
    }
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders)) {
        const Notice notice{
            .text = Text::tr("The export in %1 is incomplete: it was cut short, so its masks and "
                             "arrays may not match.")
                        .arg(QDir::toNativeSeparators(folder)),
            .kind = Notice::Kind::Warning,
            .fixes = {{Text::tr("Complete it"),
                       [this, folder] {
                           m_workbench.runInBackground(
                               {.label = Text::tr("Exporting"), .aboutDocument = false},
                               [folder](const Progress&) -> Finish {
                                   completeExport(folder);
                                   return {};
                               });
                       }}},
            .key = folder,
            .aboutDocument = false};
        m_workbench.runInBackground({.key = folder, .aboutDocument = false},
                                    [this, notice, folder](const Progress&) -> Finish {
                                        return isExportIncomplete(folder) ? Finish([this, notice] {
                                            m_workbench.notify(notice);
                                        })
                                                                          : Finish();
                                    });
    }
}

ExportSource ExportActions::source() const
{
    Document& document = *m_workbench.state().document();
    // During a stroke the baked masks show paint that may yet be cancelled.
    const bool isSettled = document.snapshot() == document.committed();
    return {m_workbench.state().path(), document.committed(),
            isSettled ? document.masks() : std::vector<BakedMask>()};
}

std::optional<ExportSettings> ExportActions::agreedSettings() const
{
    const auto settings = m_reviewSettings
                              ? m_reviewSettings
                              : rememberedExport(m_workbench.state().document()->character());
    return settings && chosenFolders().contains(settings->folder) ? settings : std::nullopt;
}

void ExportActions::repeat()
{
    const auto settings = agreedSettings();
    if (settings && QFileInfo(settings->folder).isDir() && !m_workbench.state().path().isEmpty()) {
        start(*settings, Cause::Repeat);
    } else {
        ask();
    }
}

void ExportActions::offer(const QString& folder)
{
    m_workbench.runInBackground(
        {.label = Text::tr("Reading the export"), .blocking = true},
        [this, folder, exported = source()](const Progress&) -> Finish {
            return [this, settings = ExportRecord(folder).settingsOf(exported).value_or(
                              ExportSettings{folder})] { ask(settings); };
        });
}

void ExportActions::ask(const std::optional<ExportSettings>& offered)
{
    EditorState& state = m_workbench.state();
    if (state.path().isEmpty()) {
        // An export is named after the character's file, and finds it again by that path.
        m_workbench.save([this] { ask(); });
        return;
    }
    ExportSettings proposed{chosenFolders().value(0)};
    if (const auto remembered = rememberedExport(state.document()->character())) {
        proposed = *remembered;
    } else if (const ExportTarget* found = detectTarget(proposed.folder)) {
        proposed.target = found->name;
    }
    ExportDialog dialog(m_workbench, source(),
                        offered.value_or(m_reviewSettings.value_or(proposed)));
    const int choice = dialog.exec();
    if (choice == QDialog::Rejected || !state.document()) {
        return;
    }
    const ExportSettings settings = dialog.settings();
    rememberChoice(settings.folder);
    if (choice == QDialog::Accepted) {
        m_reviewSettings = state.canEdit() ? std::nullopt : std::optional(settings);
        if (state.canEdit()) {
            m_workbench.edit(Text::tr("Export settings"), [&](Snapshot& snapshot) {
                rememberExport(snapshot.character, settings);
            });
        }
    }
    start(settings, choice == ExportDialog::calibrate ? Cause::Calibration : Cause::Dialog);
}

void ExportActions::onSaved()
{
    const auto remembered = rememberedExport(m_workbench.state().document()->character());
    if (!remembered || !remembered->onSave) {
        return;
    }
    if (agreedSettings() && QFileInfo(remembered->folder).isDir()) {
        start(*remembered, Cause::Save);
        return;
    }
    m_workbench.notify({.text = Text::tr("This character exports on save to %1. Confirm that "
                                         "folder first.")
                                    .arg(QDir::toNativeSeparators(remembered->folder)),
                        .fixes = {{Text::tr("Export to…"), [this] { ask(); }}},
                        .key = noticeKey});
}

void ExportActions::start(const ExportSettings& settings, Cause cause)
{
    const bool isCalibration = cause == Cause::Calibration;
    const bool wasAsked = isCalibration || cause == Cause::Dialog;
    const ExportSource exported = source();
    const auto onError = [this](const Error& error) {
        m_lastNotes.clear();
        m_workbench.notify({.text = Text::tr("Nothing was exported. %1").arg(error.message()),
                            .kind = Notice::Kind::Failure,
                            .key = noticeKey,
                            .aboutDocument = false});
    };
    const QString key =
        isCalibration ? "export calibration" : "export " + exported.path + settings.folder;
    const auto owed = std::make_shared<Owed>(exported, settings);
    if (cause == Cause::Save || m_owed.contains(key)) {
        m_owed[key] = owed;
    }
    const auto settle = [this, owed] {
        std::erase_if(m_owed, [&](const auto& entry) { return entry.second == owed; });
    };
    // Saving and then closing must still export, so the job outlives the document.
    m_workbench.runInBackground(
        {.label = Text::tr("Exporting"), .key = key, .aboutDocument = false, .onError = onError},
        [=, this](const Progress& progress) -> Finish {
            // However it ends. After a quit there is no event loop left to make the call.
            const auto ending = qScopeGuard([&] { callOnThreadOf(this, settle); });
            const ExportResult result = isCalibration
                                            ? exportCalibration(settings, progress)
                                            : exportCharacters({exported}, settings, progress);
            return [=, this] { announce(settings, result, wasAsked); };
        });
}

void ExportActions::announce(const ExportSettings& settings, const ExportResult& result,
                             bool wasAsked)
{
    const ExportTarget& target = exportTarget(settings.target);
    const QString root = target.root(settings);
    m_workbench.dismiss(settings.folder); // That it is incomplete.
    const QString summary = result.written.isEmpty()
                                ? Text::tr("The export for %1 is up to date.").arg(target.label)
                                : Text::tr("Exported for %1: %2 written, %3 unchanged.")
                                      .arg(target.label)
                                      .arg(result.written.size())
                                      .arg(result.unchanged);
    // A repeat with nothing new to say stays out of the artist's way.
    const bool hasNews = !result.notes.isEmpty() && result.notes != m_lastNotes;
    m_lastNotes = result.notes;
    if (!wasAsked && !hasNews) {
        m_workbench.dismiss(noticeKey);
        m_workbench.showStatus(summary);
        return;
    }
    QStringList lines{wasAsked ? summary + ' ' + target.nextStep(settings) : summary};
    constexpr int mostNotes = 5;
    lines += result.notes.mid(0, mostNotes);
    if (result.notes.size() > mostNotes) {
        lines += Text::tr("And %1 more.").arg(result.notes.size() - mostNotes);
    }
    m_workbench.notify(
        {.text = lines.join('\n'),
         .kind = Notice::Kind::Success,
         .fixes = {{Text::tr("Show folder"),
                    [root] { QDesktopServices::openUrl(QUrl::fromLocalFile(root)); }}},
         .key = noticeKey});
}

} // namespace

void installExportUi(Workbench& workbench)
{
    (new ExportActions(workbench))->setObjectName(actionsName);
}

void offerExportTo(Workbench& workbench, const QString& folder)
{
    static_cast<ExportActions*>(workbench.window()->findChild<QObject*>(actionsName))
        ->offer(folder);
}

} // namespace mw
