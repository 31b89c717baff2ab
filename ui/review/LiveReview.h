#pragma once

#include "core/review/Checks.h"
#include "core/review/Notes.h"
#include "ui/shell/Workbench.h"

class QTimer;

namespace mw {

/// The findings and the review of the open character, kept up to date in the background as it is
/// edited and as other people write to its review file.
class LiveReview : public QObject {
    Q_OBJECT

public:
    explicit LiveReview(Workbench& workbench);

    Workbench& workbench() const { return m_workbench; }

    /// Errors first, accepted ones last; the library's too.
    const std::vector<Finding>& findings() const { return m_result.findings; }
    const Review& review() const { return m_result.review; }
    /// One for each note.
    const std::vector<Anchor>& anchors() const { return m_result.anchors; }
    const QStringList& staleReasons() const { return m_result.staleReasons; }
    /// False from an edit until its results are in. Findings' regions and fixes are then of an
    /// earlier state, and must not be used.
    bool isCurrent() const;
    bool hasResults() const { return m_checked.has_value(); }

    /// Runs `write` in the background with the character's path, once it has one, then looks again.
    /// `written` is called only if it succeeded.
    void write(const std::function<void(const QString& path)>& write, const Finish& written = {});
    void addNote(const Note& note);
    /// Saves first, since a status is about the file that others will see.
    void setStatus(ReviewStatus status);
    void refresh();

    const QUuid& selectedNote() const { return m_selectedNote; }
    void selectNote(const QUuid& note);

signals:
    void changed();
    /// The review itself, or where its pins stand.
    void reviewChanged();
    void noteSelected();

private:
    struct Result {
        std::vector<Finding> findings;
        Review review;
        std::vector<Anchor> anchors;
        QStringList staleReasons;
        QStringList manifests; ///< Of the exports that were looked at.
    };

    static Result inspect(Checker& checker, const Snapshot& snapshot, const QString& path,
                          const CheckAids& aids, const Progress& progress);
    void take(const Snapshot& snapshot, const Result& result);
    /// The files that others may write while the character is open.
    QStringList watchedFiles() const;
    void poll();

    Workbench& m_workbench;
    std::shared_ptr<Checker> m_checker;
    std::optional<Snapshot> m_checked;
    Result m_result;
    QString m_stamps; ///< Of the watched files, as last seen.
    QUuid m_selectedNote;
    QTimer* m_pause;
};

} // namespace mw
