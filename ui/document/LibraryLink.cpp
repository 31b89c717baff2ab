#include "ui/document/LibraryLink.h"

#include "core/export/ExportSettings.h"
#include "core/library/LibraryFile.h"
#include "core/recovery/LibraryMerge.h"

#include <QDir>
#include <QUndoStack>

namespace mw {
namespace {

constexpr auto noticeKey = "libraryFile";

std::optional<LibraryVersion> readIfWhole(const QString& path)
{
    try {
        return LibraryVersion::read(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

LibraryLink::LibraryLink(Workbench& workbench, Document& document, LibraryVersion base)
    : m_workbench(workbench),
      m_document(document),
      m_current(std::make_shared<LibraryVersion>(std::move(base))),
      m_newest(m_current)
{
    m_descents.push_back({document.committed().library, m_current});
}

std::shared_ptr<LibraryVersion> LibraryLink::base()
{
    const Snapshot& snapshot = m_document.committed();
    const QString& path = snapshot.character.libraryPath;
    std::erase_if(m_descents, [](const Descent& descent) { return descent.library.expired(); });
    for (const Descent& descent : m_descents) {
        if (descent.library.lock() == snapshot.library && descent.base->path == path) {
            return m_current = descent.base;
        }
    }
    if (m_current->path != path) { // Relinked, or given its first file.
        m_newest = m_current =
            std::make_shared<LibraryVersion>(readIfWhole(path).value_or(LibraryVersion{path}));
    }
    m_descents.push_back({snapshot.library, m_current});
    return m_current;
}

bool LibraryLink::hasUnsavedChanges()
{
    const std::shared_ptr<const Library>& saved = base()->library;
    return !saved || *saved != *m_document.committed().library;
}

void LibraryLink::checkFile(const QString& stamp)
{
    const QString path = base()->path;
    const bool canRedo = m_document.history().canRedo();
    if (std::exchange(m_stamp, stamp) == stamp && (!m_reloadWaits || canRedo)) {
        return;
    }
    m_reloadWaits = false;
    // A file that is half written will change again, and be read then.
    const std::optional<LibraryVersion> theirs = readIfWhole(path);
    if (!theirs || theirs->hash == base()->hash) {
        return;
    }
    const bool isSame = *theirs->library == m_document.library();
    if (!isSame && !hasUnsavedChanges() && canRedo) {
        m_reloadWaits = true;
        m_workbench.notify(
            {.text = Text::tr("Someone else has changed %1. It will be reloaded once nothing is "
                              "left to redo.")
                         .arg(QFileInfo(path).fileName()),
             .fixes = {{Text::tr("Reload now"), [this] { takeTheirs(); }}},
             .key = noticeKey});
        return;
    }
    if (isSame || !hasUnsavedChanges()) {
        rebase(Text::tr("Reload library"), theirs->library, *theirs);
        m_workbench.showStatus(Text::tr("The library changed on disk, and was reloaded"));
        return;
    }
    m_workbench.notify(
        {.text = Text::tr("Someone else has changed %1, and you have unsaved changes to it too.")
                     .arg(QFileInfo(path).fileName()),
         .kind = Notice::Kind::Warning,
         .fixes = conflictFixes({}),
         .key = noticeKey});
}

void LibraryLink::checkHistory()
{
    const bool behind = base()->path == m_newest->path && base()->hash != m_newest->hash;
    if (std::exchange(m_behind, behind) == behind) {
        return;
    }
    if (behind) {
        m_workbench.notify(
            {.text = Text::tr("Undo has gone back to a library older than the one on disk."),
             .kind = Notice::Kind::Warning,
             .fixes = {{Text::tr("Reload the library"), [this] { takeTheirs(); }}},
             .key = noticeKey});
    } else {
        m_workbench.dismiss(noticeKey);
    }
}

std::vector<Fix> LibraryLink::conflictFixes(const std::function<void()>& then)
{
    const auto fix = [then](const QString& label, const std::function<void()>& resolve) {
        return Fix{label, [resolve, then] {
                       resolve();
                       if (then) {
                           then();
                       }
                   }};
    };
    const auto keepBoth = [this] {
        const LibraryVersion theirs = LibraryVersion::read(base()->path);
        const Library merged = mergeLibraries(base()->library ? *base()->library : Library(),
                                              m_document.library(), *theirs.library);
        // Refuses what could not be read back, such as too many materials.
        decodeLibrary(encodeLibrary(merged, theirs.path), theirs.path);
        rebase(Text::tr("Merge library"), std::make_shared<const Library>(merged), theirs);
    };
    const auto keepMine = [this] {
        const QString path = base()->path;
        *m_current = {path, hashOnDisk(path), nullptr};
        m_newest = m_current;
        m_workbench.dismiss(noticeKey);
    };
    return {fix(Text::tr("Merge both"), keepBoth),
            fix(Text::tr("Use theirs"), [this] { takeTheirs(); }),
            fix(Text::tr("Keep only mine"), keepMine)};
}

void LibraryLink::takeTheirs()
{
    const LibraryVersion theirs = LibraryVersion::read(base()->path);
    rebase(Text::tr("Reload library"), theirs.library, theirs);
}

void LibraryLink::rebase(const QString& label, std::shared_ptr<const Library> library,
                         LibraryVersion onto)
{
    m_workbench.dismiss(noticeKey);
    if (*library == m_document.library()) {
        *base() = std::move(onto);
        m_newest = m_current;
        return;
    }
    m_newest = std::make_shared<LibraryVersion>(std::move(onto));
    m_descents.push_back({library, m_newest});
    edit(label, [&](Snapshot& snapshot) { snapshot.library = std::move(library); });
}

void LibraryLink::moveTo(const QString& path)
{
    edit(Text::tr("Choose the library's file"), [&](Snapshot& snapshot) {
        // The export's folder is stored relative to the library.
        const std::optional<ExportSettings> settings = rememberedExport(snapshot.character);
        snapshot.character.libraryPath = path;
        if (settings) {
            rememberExport(snapshot.character, *settings);
        }
    });
}

void LibraryLink::edit(const QString& label, const Document::Edit& edit)
{
    // These edits alter no paint, so review mode lets them through.
    m_document.setLocked(false);
    m_document.edit(label, edit);
    m_document.setLocked(m_workbench.state().reviewMode());
}

} // namespace mw
