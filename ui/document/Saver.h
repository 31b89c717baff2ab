#pragma once

#include "core/recovery/Journal.h"
#include "ui/document/LibraryLink.h"

#include <QTimer>

namespace mw {

/// Gets one open document safely to disk: to the journal after every edit, and to its own files,
/// in the background, when asked. Lasts as long as the document.
class Saver : public QObject {
public:
    using Then = std::function<void()>;

    /// `origin` holds the document's snapshot. `matchesFile` is false for recovered work.
    Saver(Workbench& workbench, Document& document, const Work& origin, bool matchesFile,
          const QString& journalFolder);

    /// `saved` is called only if everything was written.
    void save(const Then& saved = {});
    void saveAs(const Then& saved = {});
    /// Waits for a save in progress, then asks what to do with anything unsaved.
    /// False if the document must stay open.
    bool confirmClose();
    /// The user has saved the work or let it go: it is not to be offered back.
    void discardJournal() { m_journal.clear(); }
    /// Brings the modified mark and the journal up to date.
    void update();

private:
    struct Outcome;
    /// Whether a file at the path may be replaced, whatever it holds.
    enum class Overwrite { No, Yes };

    void write(const QString& path, Overwrite overwrite, const Then& saved);
    void report(const Outcome& outcome, const Then& saved);
    void saveLibraryAs(const Then& saved);
    void waitForWrites();
    void lookAtFiles();
    void checkFiles(const QString& stamp, const QString& libraryStamp);
    Work work();

    Workbench& m_workbench;
    Document& m_document;
    QString m_path;
    QByteArray m_fileHash;
    QString m_fileStamp;
    std::optional<Character> m_inFile; ///< Unset if no file holds any state of the document.
    LibraryLink m_library;
    Journal m_journal;
    QTimer m_fileCheck;
    bool m_isLooking = false;
    bool m_writing = false;
    std::vector<std::function<void()>> m_afterWrite;
};

} // namespace mw
