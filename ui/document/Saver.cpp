#include "ui/document/Saver.h"

#include "core/base/FileHash.h"
#include "core/base/HandOff.h"
#include "core/document/CharacterFile.h"
#include "core/library/LibraryFile.h"
#include "ui/shell/JobRunner.h"
#include "ui/widgets/Prompts.h"

#include <QApplication>
#include <QDir>

namespace mw {
namespace {

constexpr int fileCheckMilliseconds = 1000; // Polled, since network drives send no change events.
constexpr auto characterNotice = "characterFile";
constexpr auto libraryNotice = "libraryFile";

/// Without what is undone like an edit, but is not worth asking to save.
Character savedPart(Character character)
{
    for (TextureSet& set : character.sets) {
        set.selection.reset();
        set.activeLayer = 0;
    }
    return character;
}

QString freeLibraryPath(const QString& characterPath)
{
    const QFileInfo character(characterPath);
    const QString stem = character.dir().filePath(character.completeBaseName());
    QString path = stem + ".mwlib";
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = stem + QString(" %1.mwlib").arg(number);
    }
    return path;
}

/// How writing one file went.
struct Attempt {
    QByteArray hash; ///< Empty unless the file now holds what it should.
    std::optional<Error> error;
    bool clashed = false;

    static Attempt of(const std::function<QByteArray()>& write)
    {
        try {
            return {write()};
        } catch (const ChangedOnDisk& error) {
            return {{}, error, true};
        } catch (const Error& error) {
            return {{}, error};
        } catch (const std::bad_alloc&) {
            return {{}, outOfMemory()};
        }
    }
};

} // namespace

struct Saver::Outcome {
    QString path;
    QString stampBefore;
    Attempt character;
    Attempt library;
};

Saver::Saver(Workbench& workbench, Document& document, const Work& origin, bool matchesFile,
             const QString& journalFolder)
    : m_workbench(workbench),
      m_document(document),
      m_path(origin.path),
      m_fileHash(origin.fileHash),
      m_library(workbench, document, origin.libraryBase),
      m_journal(journalFolder, [this](const Error& error) {
          callOnThreadOf(this, [this, error] {
              m_workbench.notify(
                  {.text =
                       Text::tr("Unsaved work would not survive a crash. %1").arg(error.message()),
                   .kind = Notice::Kind::Warning,
                   .fixes = {{Text::tr("Save now"), [this] { save(); }}}});
          });
      })
{
    if (matchesFile) {
        m_inFile = savedPart(origin.snapshot.character);
    }
    connect(&document, &Document::settled, this, &Saver::update);
    connect(&m_fileCheck, &QTimer::timeout, this, &Saver::lookAtFiles);
    m_fileCheck.start(fileCheckMilliseconds);
}

Work Saver::work()
{
    return {m_document.committed(), m_workbench.state().name(), m_path, m_fileHash,
            *m_library.base()};
}

void Saver::update()
{
    const bool modified =
        m_library.hasUnsavedChanges() || m_inFile != savedPart(m_document.committed().character);
    modified ? m_journal.record(work()) : m_journal.clear();
    m_library.checkHistory();
    m_workbench.state().setModified(modified);
}

void Saver::save(const Then& saved)
{
    if (m_writing) {
        m_afterWrite.emplace_back([this, saved] { save(saved); });
    } else if (m_fileHash.isEmpty()) {
        saveAs(saved);
    } else {
        write(m_path, Overwrite::No, saved);
    }
}

void Saver::saveAs(const Then& saved)
{
    const QString path =
        askSaveFile(m_workbench.window(), {Text::tr("Save character"), characterFilter(), m_path});
    if (!path.isEmpty()) {
        // The dialog asked about replacing a file, but not about a colleague's changes to this one.
        write(path, path == m_path && !m_fileHash.isEmpty() ? Overwrite::No : Overwrite::Yes,
              saved);
    }
}

void Saver::write(const QString& path, Overwrite overwrite, const Then& saved)
{
    waitForWrites();
    if (m_document.character().libraryPath.isEmpty()) {
        m_library.moveTo(freeLibraryPath(path));
    }
    // The save itself will tell of a colleague's change, so the watch need not.
    cancelJob(m_workbench, characterNotice);
    m_workbench.dismiss(characterNotice);
    m_workbench.showStatus(Text::tr("Saving…"));
    m_writing = true;

    const bool withLibrary = m_library.hasUnsavedChanges();
    // A lead's read-only copy of a character must not keep the library from being saved.
    const bool isInFile =
        overwrite == Overwrite::No && m_inFile == savedPart(m_document.committed().character);
    const auto job = [this, path, overwrite, saved, withLibrary, isInFile, work = work(),
                      base = m_library.base()](const Progress&) -> Finish {
        Outcome outcome{path, fileStamp(path)};
        // The library goes first, so that a saved character never names materials that it lacks.
        if (withLibrary) {
            outcome.library = Attempt::of([&] {
                const QString& file = work.libraryBase.path;
                return writeUnlessChanged(file, encodeLibrary(*work.snapshot.library, file),
                                          work.libraryBase.hash);
            });
        }
        outcome.character = Attempt::of([&] {
            if (isInFile && hashOnDisk(path) == work.fileHash) {
                return work.fileHash;
            }
            return writeUnlessChanged(path, encodeCharacter(work.snapshot, path),
                                      overwrite == Overwrite::Yes ? hashOnDisk(path)
                                                                  : work.fileHash);
        });
        return [this, outcome, saved, base, snapshot = work.snapshot] {
            m_writing = false;
            if (outcome.character.clashed) {
                m_fileStamp = outcome.stampBefore;
            }
            if (!outcome.library.hash.isEmpty()) {
                *base = {base->path, outcome.library.hash, snapshot.library};
                m_workbench.dismiss(libraryNotice);
            }
            if (!outcome.character.error) {
                m_path = outcome.path;
                m_fileHash = outcome.character.hash;
                m_inFile = savedPart(snapshot.character);
                m_workbench.addRecent(m_path);
                m_workbench.state().setSaved(m_path);
            }
            update();
            report(outcome, saved);
        };
    };
    m_workbench.runInBackground({}, job);
}

void Saver::report(const Outcome& outcome, const Then& saved)
{
    const auto again = [this, saved] { save(saved); };
    if (const Attempt& library = outcome.library; library.error) {
        std::vector<Fix> fixes = library.clashed ? m_library.conflictFixes(again)
                                                 : std::vector<Fix>{{Text::tr("Try again"), again}};
        fixes.push_back({Text::tr("Save library as…"), [this, saved] { saveLibraryAs(saved); }});
        m_workbench.notify(errorNotice(*library.error, std::move(fixes), libraryNotice));
    }
    if (const Attempt& character = outcome.character; character.error) {
        const Overwrite overwrite =
            character.clashed || outcome.path != m_path ? Overwrite::Yes : Overwrite::No;
        m_workbench.notify(errorNotice(
            *character.error,
            {{Text::tr("Save as…"), [this, saved] { saveAs(saved); }},
             {character.clashed ? Text::tr("Replace their version") : Text::tr("Try again"),
              [this, path = outcome.path, overwrite, saved] { write(path, overwrite, saved); }}},
            characterNotice));
    }
    const bool whole = !outcome.library.error && !outcome.character.error;
    m_workbench.showStatus(whole ? Text::tr("Saved %1").arg(QFileInfo(m_path).fileName())
                                 : QString());
    for (const auto& next : std::exchange(m_afterWrite, {})) {
        next();
    }
    if (whole && saved) {
        saved(); // Last: it may close the document.
    }
}

void Saver::saveLibraryAs(const Then& saved)
{
    const QString path = askSaveFile(
        m_workbench.window(), {Text::tr("Save library"), libraryFilter(), freeLibraryPath(m_path)});
    if (!path.isEmpty()) {
        saveLibrary(m_document.library(), path);
        m_library.moveTo(path);
        save(saved);
    }
}

void Saver::waitForWrites()
{
    while (m_writing) {
        QApplication::processEvents(QEventLoop::ExcludeUserInputEvents |
                                    QEventLoop::WaitForMoreEvents);
    }
}

bool Saver::confirmClose()
{
    waitForWrites();
    const EditorState& state = m_workbench.state();
    if (!state.isModified()) {
        return true;
    }
    const int choice = askChoice(
        m_workbench.window(), Text::tr("Save the changes to “%1”?").arg(state.name()),
        m_library.hasUnsavedChanges() ? Text::tr("Its material library has unsaved changes too.")
                                      : Text::tr("They are lost if you do not."),
        {Text::tr("Save"), Text::tr("Don't save")});
    if (choice == 0) {
        save();
        waitForWrites();
    }
    return choice == 1 || !state.isModified();
}

void Saver::lookAtFiles()
{
    if (std::exchange(m_isLooking, true)) {
        return;
    }
    // In the background, since a network drive can take seconds to answer.
    m_workbench.runInBackground(
        {},
        [this, character = m_path, library = m_library.base()->path](const Progress&) -> Finish {
            return [this, own = fileStamp(character), shared = fileStamp(library)] {
                m_isLooking = false;
                checkFiles(own, shared);
            };
        });
}

void Saver::checkFiles(const QString& stamp, const QString& libraryStamp)
{
    if (m_writing || m_document.snapshot() != m_document.committed() ||
        QApplication::activeModalWidget() != nullptr) {
        return;
    }
    const bool hadChanges = m_library.hasUnsavedChanges();
    m_library.checkFile(libraryStamp);
    if (hadChanges != m_library.hasUnsavedChanges()) {
        update();
    }

    if (m_fileHash.isEmpty() || std::exchange(m_fileStamp, stamp) == stamp) {
        return;
    }
    const auto compare = [this, path = m_path, known = m_fileHash](const Progress&) -> Finish {
        return [this, path, known, found = hashOnDisk(path)] {
            if (found.isEmpty() || found == known || known != m_fileHash || m_writing) {
                return;
            }
            m_workbench.notify({.text = Text::tr("Someone else has changed %1 since you opened it.")
                                            .arg(QFileInfo(path).fileName()),
                                .kind = Notice::Kind::Warning,
                                .fixes = {{Text::tr("Open their version"),
                                           [this] { m_workbench.trigger("file.revert"); }},
                                          {Text::tr("Save mine as…"), [this] { saveAs(); }}},
                                .key = characterNotice});
        };
    };
    m_workbench.runInBackground({.key = characterNotice, .onError = [](const Error&) {}}, compare);
}

} // namespace mw
