#include "ui/document/Session.h"

#include "core/base/Files.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryEdits.h"
#include "ui/document/Saver.h"
#include "ui/shell/JobRunner.h"
#include "ui/widgets/Prompts.h"

#include <QLocale>
#include <QThread>
#include <QWidget>

namespace mw {
namespace {

constexpr auto openingKey = "open";

Job openingJob(const QString& label)
{
    return {.label = label, .key = openingKey, .blocking = true, .aboutDocument = false};
}

} // namespace

/// Work that is ready to be opened. Copies share the document, and one of them may open it.
struct Session::Loaded {
    Work work;
    std::optional<Error> libraryError;
    std::shared_ptr<std::unique_ptr<Document>> document;

    /// On a job's thread this also bakes the masks, so that the first frame need not.
    explicit Loaded(Work from, std::optional<Error> error = {})
        : work(std::move(from)),
          libraryError(std::move(error)),
          document(std::make_shared<std::unique_ptr<Document>>(
              std::make_unique<Document>(work.snapshot)))
    {
        if (QThread* home = QCoreApplication::instance()->thread();
            home != QThread::currentThread()) {
            (*document)->masks();
            (*document)->moveToThread(home);
        }
    }

    /// A character opens even without its library, so that it can be relinked.
    static Loaded withLibrary(Character character, const QString& path, const QByteArray& fileHash)
    {
        LibraryVersion base;
        std::optional<Error> libraryError;
        try {
            base = LibraryVersion::read(character.libraryPath);
        } catch (const Error& error) {
            libraryError = error;
            base = {character.libraryPath, {}, std::make_shared<const Library>(makeLibrary())};
        }
        return Loaded({{std::move(character), base.library},
                       QFileInfo(path).completeBaseName(),
                       path,
                       fileHash,
                       base},
                      libraryError);
    }
};

Session::Session(Workbench& workbench, QString recoveryFolder, std::function<void()> leaving)
    : m_workbench(workbench),
      m_recoveryFolder(std::move(recoveryFolder)),
      m_leaving(std::move(leaving))
{
    addActions();
    workbench.addFileHandler({.priority = 100,
                              .accepts =
                                  [](const QStringList& paths) {
                                      return paths.front().endsWith(".mwchar", Qt::CaseInsensitive);
                                  },
                              .open = [this](const QStringList& paths) { open(paths.front()); }});
}

Session::~Session() = default;

void Session::addActions()
{
    m_workbench.addAction({.id = "file.open",
                           .text = Text::tr("Open…"),
                           .menu = Menu::File,
                           .section = 10,
                           .icon = "folder",
                           .shortcut = "Ctrl+O",
                           .help = Text::tr("Open a character."),
                           .needs = Needs::Nothing},
                          [this] {
                              const QString filter =
                                  characterFilter() + ";;" + Text::tr("All files (*)");
                              m_workbench.openPaths(QStringList(
                                  askOpenFile(m_workbench.window(), {Text::tr("Open"), filter})));
                          });
    m_workbench.addAction(
        {.id = "file.save",
         .text = Text::tr("Save"),
         .menu = Menu::File,
         .section = 20,
         .icon = "save",
         .shortcut = "Ctrl+S",
         .help = Text::tr("Save the character, and its library if that has changed.")},
        [this] { m_saver->save(); });
    m_workbench.addAction({.id = "file.saveAs",
                           .text = Text::tr("Save as…"),
                           .menu = Menu::File,
                           .section = 20,
                           .shortcut = "Ctrl+Shift+S",
                           .help = Text::tr("Save the character under another name.")},
                          [this] { m_saver->saveAs(); });
    m_workbench.addAction({.id = "file.revert",
                           .text = Text::tr("Revert"),
                           .menu = Menu::File,
                           .section = 20,
                           .help = Text::tr("Open the character again as it is on disk."),
                           .enabled = [this] { return !m_workbench.state().path().isEmpty(); }},
                          [this] { revert(); });
    m_workbench.addAction({.id = "file.close",
                           .text = Text::tr("Close"),
                           .menu = Menu::File,
                           .section = 90,
                           .shortcut = "Ctrl+W",
                           .help = Text::tr("Close the character and go to the start page.")},
                          [this] { close(); });
    m_workbench.addAction({.id = "file.quit",
                           .text = Text::tr("Quit"),
                           .menu = Menu::File,
                           .section = 90,
                           .shortcut = "Ctrl+Q",
                           .help = Text::tr("Leave Maskwright."),
                           .needs = Needs::Nothing},
                          [this] { m_workbench.window()->close(); });
}

bool Session::confirmClose()
{
    // Gives up on any opening in progress, which would replace the document during the question.
    cancelJob(m_workbench, openingKey);
    return !m_saver || m_saver->confirmClose();
}

void Session::open(const QString& path, std::function<void()> opened)
{
    if (m_saver && absolutePath(path) == m_workbench.state().path()) {
        m_workbench.showPage("paint");
        if (opened) {
            m_workbench.guard(opened);
        }
    } else if (confirmClose()) {
        load(absolutePath(path), std::move(opened));
    }
}

void Session::load(const QString& path, std::function<void()> opened)
{
    Job job = openingJob(Text::tr("Opening %1").arg(QFileInfo(path).fileName()));
    job.onError = [this, path](const Error& error) {
        std::vector<Fix> fixes;
        if (QFileInfo(path).isFile()) {
            fixes.push_back({Text::tr("Salvage what is whole"), [this, path] { salvage(path); }});
        }
        m_workbench.showError(error, std::move(fixes));
    };
    m_workbench.runInBackground(
        job, [this, path, opened = std::move(opened)](const Progress&) -> Finish {
            const QByteArray bytes = readFile(path);
            return [this, opened, isReadOnly = !QFileInfo(path).permission(QFile::WriteOwner),
                    loaded = Loaded::withLibrary(decodeCharacter(bytes, path), path,
                                                 contentHash(bytes))] {
                m_workbench.addRecent(loaded.work.path);
                begin(loaded, true);
                if (isReadOnly && m_workbench.state().canEdit()) {
                    m_workbench.notify(
                        {.text = Text::tr("%1 is read-only. Check it out before you save.")
                                     .arg(QFileInfo(loaded.work.path).fileName()),
                         .fixes = {{Text::tr("Save as…"), [this] { m_saver->saveAs(); }}},
                         .key = "characterFile"});
                }
                if (opened) {
                    opened();
                }
            };
        });
}

void Session::revert()
{
    const EditorState& state = m_workbench.state();
    if (!state.isModified() ||
        askChoice(m_workbench.window(),
                  Text::tr("Go back to “%1” as it is on disk?").arg(state.name()),
                  Text::tr("Your unsaved changes are lost."), {Text::tr("Revert")}) == 0) {
        load(state.path(), {});
    }
}

void Session::salvage(const QString& path)
{
    if (!confirmClose()) {
        return;
    }
    m_workbench.runInBackground(
        openingJob(Text::tr("Salvaging")), [this, path](const Progress&) -> Finish {
            // It opens unsaved and under another name, so the damaged file stays as it is.
            const QFileInfo file(path);
            const QString copy = file.dir().filePath(
                Text::tr("%1 salvaged").arg(file.completeBaseName()) + ".mwchar");
            QStringList losses;
            const Loaded loaded = Loaded::withLibrary(salvageCharacter(path, losses), copy, {});
            return [this, loaded, losses] {
                begin(loaded, false);
                m_workbench.notify(
                    {.text = losses.isEmpty()
                                 ? Text::tr("All of the paint was salvaged.")
                                 : Text::tr("These layers were damaged, and are now empty: %1")
                                       .arg(losses.join(", ")),
                     .kind = Notice::Kind::Warning,
                     .fixes = {{Text::tr("Save as…"), [this] { m_saver->saveAs(); }}}});
            };
        });
}

bool Session::adopt(Snapshot snapshot, const QString& suggestedPath)
{
    LibraryVersion base{snapshot.character.libraryPath};
    if (QFileInfo::exists(base.path) &&
        !m_workbench.guard([&] { base = LibraryVersion::read(base.path); })) {
        return false;
    }
    // Asking may save the library that the new character shares; it is then reloaded.
    if (!confirmClose()) {
        return false;
    }
    const QString path = suggestedPath.isEmpty() ? Text::tr("Untitled") + ".mwchar" : suggestedPath;
    begin(Loaded(
              {std::move(snapshot), QFileInfo(path).completeBaseName(), path, {}, std::move(base)}),
          false);
    return true;
}

void Session::save(const std::function<void()>& saved)
{
    if (m_saver) {
        m_saver->save(saved);
    }
}

bool Session::close()
{
    if (!confirmClose()) {
        return false;
    }
    end();
    m_workbench.state().setDocument(nullptr, {}, {});
    m_workbench.state().setModified(false);
    m_workbench.showPage("start");
    return true;
}

void Session::offerRecovery()
{
    for (const auto& [folder, name, time] : abandonedJournals(m_recoveryFolder)) {
        const auto discard = [this, folder = folder, name = name] {
            if (askChoice(m_workbench.window(),
                          Text::tr("Discard the unsaved work on “%1”?").arg(name),
                          Text::tr("It cannot be brought back."), {Text::tr("Discard")}) == 0) {
                Journal(folder).clear();
            }
            offerRecovery();
        };
        m_workbench.notify(
            {.text = Text::tr(
                         "Maskwright stopped with unsaved work on “%1”.\nIt was last edited on %2.")
                         .arg(name, QLocale().toString(time, Text::tr("d MMMM 'at' hh:mm"))),
             .kind = Notice::Kind::Warning,
             .fixes = {{Text::tr("Recover"), [this, folder = folder] { recover(folder); }},
                       {Text::tr("Discard…"), discard}},
             .key = folder,
             .aboutDocument = false});
    }
}

void Session::recover(const QString& journalFolder)
{
    if (!confirmClose()) {
        offerRecovery();
        return;
    }
    m_workbench.runInBackground(
        openingJob(Text::tr("Recovering")), [this, journalFolder](const Progress&) -> Finish {
            return [this, journalFolder, loaded = Loaded(readJournal(journalFolder))] {
                begin(loaded, false, journalFolder);
                m_workbench.notify({.text = Text::tr("Your work is back, and not saved yet."),
                                    .fixes = {{Text::tr("Save"), [this] { m_saver->save(); }}},
                                    .key = "characterFile"});
            };
        });
}

void Session::begin(const Loaded& loaded, bool matchesFile, const QString& journalFolder)
{
    end();
    const Work& work = loaded.work;
    std::unique_ptr<Document> document = std::move(*loaded.document);
    m_saver = std::make_unique<Saver>(m_workbench, *document, work, matchesFile,
                                      journalFolder.isEmpty() ? Journal::newFolder(m_recoveryFolder)
                                                              : journalFolder);
    m_workbench.showPage("paint"); // First, so that the views have their size when they frame it.
    m_workbench.state().setDocument(std::move(document),
                                    work.fileHash.isEmpty() ? QString() : work.path, work.name);
    m_saver->update();
    // A library that is merely missing is listed with the other files that can be relinked.
    if (loaded.libraryError && QFileInfo::exists(work.libraryBase.path)) {
        m_workbench.notify(errorNotice(*loaded.libraryError, {}, "libraryFile"));
    }
}

void Session::end()
{
    m_leaving();
    if (m_saver) {
        m_saver->discardJournal();
        m_saver.reset();
    }
}

} // namespace mw
