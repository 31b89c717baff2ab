#pragma once

#include "core/recovery/SafeSave.h"
#include "ui/shell/Workbench.h"

namespace mw {

/// Keeps the open document's library in step with its file, which the whole team writes.
///
/// Every library in the undo history remembers the version of the file that it is an edit of. So
/// undoing past a reload can never make a colleague's change look like one of ours to save over.
class LibraryLink {
public:
    /// `base` is for the library that the document has now.
    LibraryLink(Workbench& workbench, Document& document, LibraryVersion base);

    /// For the document's committed library. Whoever writes the file updates it.
    std::shared_ptr<LibraryVersion> base();
    bool hasUnsavedChanges();

    /// Reloads a file that has changed or, if that would lose edits, asks what to do.
    /// `stamp` is its fileStamp of a moment ago.
    void checkFile(const QString& stamp);
    /// Warns while an undo leaves the library older than its file.
    void checkHistory();
    /// Makes the character name another file as its library.
    void moveTo(const QString& path);
    /// The ways out of a clash with the file. Each ends by calling `then`, if it is set.
    std::vector<Fix> conflictFixes(const std::function<void()>& then);

private:
    struct Descent {
        std::weak_ptr<const Library> library;
        std::shared_ptr<LibraryVersion> base;
    };

    void rebase(const QString& label, std::shared_ptr<const Library> library, LibraryVersion onto);
    void takeTheirs();
    void edit(const QString& label, const Document::Edit& edit);

    Workbench& m_workbench;
    Document& m_document;
    std::vector<Descent> m_descents;
    std::shared_ptr<LibraryVersion> m_current;
    std::shared_ptr<LibraryVersion> m_newest; ///< The last that was read or written.
    QString m_stamp;
    bool m_behind = false;
    bool m_reloadWaits = false; ///< A reload is an edit, and would discard the steps to redo.
};

} // namespace mw
