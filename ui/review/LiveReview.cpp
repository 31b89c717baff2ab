#include "ui/review/LiveReview.h"

#include "core/base/FileHash.h"
#include "core/image/Picture.h"
#include "core/review/Approval.h"
#include "core/review/Cast.h"
#include "core/review/ReviewFile.h"
#include "ui/review/ReviewWidgets.h"

#include <QTimer>

namespace mw {
namespace {

/// After an edit, so that the checks do not run between quick strokes.
constexpr int pauseMilliseconds = 500;
/// Files are polled, since change notifications do not cross most network shares.
constexpr int pollMilliseconds = 2000;

QString stampsOf(const QStringList& files)
{
    QString stamps;
    for (const QString& file : files) {
        stamps += fileStamp(file);
    }
    return stamps;
}

} // namespace

LiveReview::LiveReview(Workbench& workbench)
    : QObject(workbench.window()), m_workbench(workbench), m_pause(new QTimer(this))
{
    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseMilliseconds);
    connect(m_pause, &QTimer::timeout, this, &LiveReview::refresh);

    const EditorState* state = &workbench.state();
    connect(state, &EditorState::opened, this, [this] {
        m_checker = std::make_shared<Checker>();
        m_checked.reset();
        m_result = {};
        m_selectedNote = {};
        emit reviewChanged();
        emit changed();
    });
    connect(state, &EditorState::settled, this, [this] {
        hasResults() ? m_pause->start() : refresh();
        emit changed();
    });
    connect(state, &EditorState::saved, this, &LiveReview::refresh);
    connect(state, &EditorState::texturesChanged, this, &LiveReview::refresh);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LiveReview::poll);
    timer->start(pollMilliseconds);
}

bool LiveReview::isCurrent() const
{
    const Document* document = m_workbench.state().document();
    return document && m_checked == document->committed();
}

QStringList LiveReview::watchedFiles() const
{
    const Character& character = m_workbench.state().document()->character();
    QStringList files{reviewPath(m_workbench.state().path()), reviewPath(character.libraryPath),
                      character.meshPath};
    return files + m_result.manifests;
}

void LiveReview::poll()
{
    if (!hasResults()) {
        return;
    }
    m_workbench.runInBackground({.key = "review.poll"},
                                [this, files = watchedFiles()](const Progress&) -> Finish {
                                    return [this, stamps = stampsOf(files)] {
                                        if (std::exchange(m_stamps, stamps) != stamps) {
                                            refresh();
                                        }
                                    };
                                });
}

LiveReview::Result LiveReview::inspect(Checker& checker, const Snapshot& snapshot,
                                       const QString& path, const CheckAids& aids,
                                       const Progress& progress)
{
    const QString& libraryPath = snapshot.character.libraryPath;
    Result result{checker.checkCharacter(snapshot, path, aids, progress)};
    std::vector<Finding> ofLibrary = checkLibrary(snapshot.library, libraryPath);
    if (!path.isEmpty()) {
        result.review = applyReview(result.findings, path);
    }
    if (!libraryPath.isEmpty()) {
        applyReview(ofLibrary, libraryPath);
    }
    std::ranges::move(ofLibrary, std::back_inserter(result.findings));
    std::ranges::sort(result.findings, {}, [](const Finding& one) {
        const auto check = std::ranges::find(allChecks(), one.check, &Check::name);
        return std::tuple(one.accepted.has_value(), one.severity != Severity::Error, check,
                          one.subject);
    });
    for (const Note& note : result.review.notes) {
        result.anchors.push_back(anchorOf(snapshot.character, note));
    }
    for (const ExportRecord* record : aids.exports->around(snapshot.character, path)) {
        result.manifests += record->manifestFiles();
    }
    result.staleReasons = whyStale(snapshot, result.review);
    return result;
}

void LiveReview::refresh()
{
    m_pause->stop();
    const EditorState& state = m_workbench.state();
    if (!state.document()) {
        return;
    }
    CheckAids aids;
    // The views have baked these by now, though not yet when a character has just been opened.
    if (hasResults() && state.document()->snapshot() == state.document()->committed()) {
        aids.masks = state.document()->masks();
    }
    m_workbench.runInBackground(
        {.key = "review.check"},
        [this, aids, checker = m_checker, snapshot = state.document()->committed(),
         path = state.path(), files = watchedFiles()](const Progress& progress) -> Finish {
            const QString stamps = stampsOf(files);
            return [this, snapshot, stamps,
                    result = inspect(*checker, snapshot, path, aids, progress)] {
                m_stamps = stamps;
                take(snapshot, result);
            };
        });
}

void LiveReview::take(const Snapshot& snapshot, const Result& result)
{
    const bool reviewDiffers = !m_checked || result.review != m_result.review ||
                               snapshot.character.surface != m_checked->character.surface;
    m_checked = snapshot;
    m_result = result;
    if (reviewDiffers) {
        emit reviewChanged();
    }
    emit changed();
}

void LiveReview::write(const std::function<void(const QString& path)>& write, const Finish& written)
{
    const auto start = [this, write, written] {
        // What was typed must not be lost to a read-only file.
        const auto offerRetry = [this, write, written,
                                 path = m_workbench.state().path()](const Error& error) {
            m_workbench.showError(
                error, {{tr("Try again"), [this, write, written, path] {
                             this->write([write, path](const QString&) { write(path); }, written);
                         }}});
        };
        m_workbench.runInBackground(
            {.aboutDocument = false, .onError = offerRetry},
            [this, write, written, path = m_workbench.state().path()](const Progress&) -> Finish {
                write(path);
                return [this, written] {
                    if (written) {
                        written();
                    }
                    refresh();
                };
            });
    };
    m_workbench.state().path().isEmpty() ? m_workbench.save(start) : start();
}

void LiveReview::addNote(const Note& note)
{
    write([note](const QString& path) {
        updateReview(path, [&](Review& review) { review.notes.push_back(note); });
    });
    m_workbench.showPanel("review");
    selectNote(note.id);
}

void LiveReview::setStatus(ReviewStatus status)
{
    const auto start = [this, status] {
        write([status, snapshot = m_workbench.state().document()->committed(),
               remark = signedNow(reviewerName())](const QString& path) {
            mw::setStatus(snapshot, path, status, remark);
        });
    };
    const EditorState& state = m_workbench.state();
    state.isModified() || state.path().isEmpty() ? m_workbench.save(start) : start();
}

void LiveReview::selectNote(const QUuid& note)
{
    m_selectedNote = note;
    emit noteSelected();
}

} // namespace mw
