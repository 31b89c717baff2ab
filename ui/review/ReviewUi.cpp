#include "ui/review/ReviewUi.h"

#include "core/base/Files.h"
#include "core/review/Report.h"
#include "ui/review/CastPage.h"
#include "ui/review/ChecksPanel.h"
#include "ui/review/Comparison.h"
#include "ui/review/NoteList.h"
#include "ui/review/NotePins.h"
#include "ui/review/Photographs.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/review/StatusBox.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Section.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDesktopServices>
#include <QToolButton>
#include <QUrl>

namespace mw {
namespace {

ActionInfo reviewAction(int section, const QString& verb, const QString& text, const QString& help,
                        const QString& shortcut = {})
{
    return {.id = "review." + verb,
            .text = text,
            .menu = Menu::Review,
            .section = section,
            .shortcut = shortcut,
            .help = help};
}

ActionInfo withoutDocument(ActionInfo info, std::function<bool()> enabled = {})
{
    info.needs = Needs::Nothing;
    info.enabled = std::move(enabled);
    return info;
}

void installChecks(LiveReview& live)
{
    Workbench& workbench = live.workbench();
    auto* panel = new ChecksPanel(live);
    workbench.addPanel({.id = "checks", .title = Text::tr("Checks"), .order = 70}, panel);
    workbench.addAction(reviewAction(20, "nextFinding", Text::tr("Next finding"),
                                     Text::tr("Fly to the next thing that the checks found."),
                                     "F8"),
                        [&workbench, panel] {
                            workbench.showPanel("checks");
                            panel->showNext();
                        });

    auto* badge = new QToolButton;
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    badge->setToolTip(Text::tr("Show the checks."));
    badge->setFocusPolicy(Qt::TabFocus);
    QObject::connect(badge, &QToolButton::clicked, badge,
                     [&workbench] { workbench.showPanel("checks"); });
    QObject::connect(&live, &LiveReview::changed, badge, [&live, badge] {
        const FindingCount count = countFindings(live.findings());
        badge->setText(live.hasResults() ? count.text() : Text::tr("Checking…"));
        badge->setIcon(count.total() > 0   ? iconOf(live.findings().front())
                       : live.hasResults() ? themedIcon("check", theme::success)
                                           : QIcon());
    });
    workbench.addStatusItem(badge, 80);
}

QCheckBox* installReviewMode(Workbench& workbench)
{
    EditorState& state = workbench.state();
    ActionInfo info =
        reviewAction(30, "mode", Text::tr("Review mode"),
                     Text::tr("Look, pin notes and approve, with no way to alter the paint."));
    info.checkable = true;
    QAction* action =
        workbench.addAction(info, [&state] { state.setReviewMode(!state.reviewMode()); });
    auto* box = new QCheckBox(Text::tr("Review mode (paint is read-only)"));
    QObject::connect(box, &QCheckBox::clicked, &state, &EditorState::setReviewMode);
    QObject::connect(&state, &EditorState::reviewModeChanged, box, [&state, action, box] {
        action->setChecked(state.reviewMode());
        box->setChecked(state.reviewMode());
    });
    return box;
}

StatusBox* installStatus(LiveReview& live)
{
    auto* box = new StatusBox;
    QObject::connect(box, &StatusBox::chosen, &live, &LiveReview::setStatus);
    QObject::connect(&live, &LiveReview::changed, box, [&live, box] {
        box->setReview(live.review(), live.staleReasons(), countFindings(live.findings()));
    });
    for (int index = 0; index < statusNames().size(); ++index) {
        const auto status = ReviewStatus(index);
        ActionInfo info = reviewAction(30, statusNames()[index], statusLabel(status),
                                       Text::tr("Save, and set the status that others see."));
        info.submenu = Text::tr("Set status");
        live.workbench().addAction(info, [box, status] { box->choose(status); });
    }
    live.workbench().addAction(
        withoutDocument(
            reviewAction(90, "name", Text::tr("Your name…"),
                         Text::tr("Set the name that signs your notes and approvals."))),
        [window = live.workbench().window()] {
            const QString name = askText(window, Text::tr("Your name"),
                                         Text::tr("Sign notes and approvals as"), reviewerName());
            if (!name.isEmpty()) {
                setReviewerName(name);
            }
        });
    return box;
}

void installReviewPanel(LiveReview& live)
{
    Workbench& workbench = live.workbench();
    auto* comparison = new Comparison(live);
    workbench.addAction(reviewAction(40, "compareApproved", Text::tr("Compare with approved"),
                                     Text::tr("Light up what changed since the last approval.")),
                        [comparison] { comparison->compareWithApproved(); });
    workbench.addAction(
        reviewAction(40, "compareFile", Text::tr("Compare with file…"),
                     Text::tr("Light up what differs from another character file.")),
        [comparison] { comparison->compareWithFile(); });

    auto* top = new QVBoxLayout;
    top->setContentsMargins(9, 9, 9, 9);
    top->setSpacing(8);
    top->addWidget(installStatus(live));
    top->addWidget(installReviewMode(workbench));
    auto* panel = new QWidget;
    panel->setObjectName("reviewPanel");
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(new Section(Text::tr("Compare"), comparison));
    column->addWidget(new Section(Text::tr("Notes"), new NoteList(live)));
    column->addStretch();
    workbench.addPanel({.id = "review", .title = Text::tr("Review"), .order = 80}, panel);
}

/// Of the cast that is open; else the open character's folder; else one that the user picks.
QString castFolder(Workbench& workbench, const CastPage& page)
{
    const QString& path = workbench.state().path();
    if (!page.folder().isEmpty() &&
        (page.isVisible() || path.isEmpty() || path.startsWith(page.folder() + '/'))) {
        return page.folder();
    }
    return path.isEmpty() ? askFolder(workbench.window(), {Text::tr("Review a cast")})
                          : QFileInfo(path).path();
}

void report(Workbench& workbench, const CastPage& page, bool matrixOnly)
{
    const QString folder = castFolder(workbench, page);
    if (folder.isEmpty()) {
        return;
    }
    const QString path = askSaveFile(
        workbench.window(),
        matrixOnly ? FilePrompt{Text::tr("Save matrix"), Text::tr("Spreadsheets (*.csv)"),
                                folder + "/matrix.csv"}
                   : FilePrompt{Text::tr("Save report"), Text::tr("Web pages (*.html)"),
                                folder + "/report.html"});
    if (path.isEmpty()) {
        return;
    }
    workbench.runInBackground(
        {.label = Text::tr("Writing the report"), .key = "review.report", .aboutDocument = false},
        [=, &workbench](const Progress& progress) -> Finish {
            QStringList problems;
            if (matrixOnly) {
                writeFile(path, matrixCsv(CastReader(folder).surveyAll(progress)));
            } else {
                problems = writeReport(folder, path, {}, makePhotographer(), progress).problems;
            }
            return [=, &workbench] {
                const QString written = Text::tr("Wrote %1.").arg(QFileInfo(path).fileName());
                workbench.notify(
                    {.text = (QStringList(written) + problems.mid(0, 3)).join('\n'),
                     .kind = problems.isEmpty() ? Notice::Kind::Success : Notice::Kind::Warning,
                     .fixes = {{Text::tr("Open"),
                                [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }}},
                     .key = "review.report",
                     .aboutDocument = false});
            };
        });
}

void installCast(Workbench& workbench)
{
    auto* page = new CastPage(workbench);
    workbench.addPage("cast", page);
    // Below the handler that takes a folder of textures, which looks inside before it accepts.
    workbench.addFileHandler(
        {.priority = 1,
         .accepts =
             [](const QStringList& paths) {
                 return paths.size() == 1 && QFileInfo(paths.front()).isDir();
             },
         .open = [page](const QStringList& paths) { page->open(paths.front()); }});

    const auto hasCast = [page] { return !page->folder().isEmpty(); };
    ActionInfo open = withoutDocument(reviewAction(10, "cast", Text::tr("Review a cast…"),
                                                   Text::tr("See every character in a folder.")));
    open.icon = "cast";
    workbench.addAction(open, [&workbench, page] {
        const QString folder = askFolder(workbench.window(), {Text::tr("Review a cast")});
        if (!folder.isEmpty()) {
            page->open(folder);
        }
    });
    workbench.addAction(reviewAction(10, "showCast", Text::tr("Back to the cast"),
                                     Text::tr("See everyone in this character's cast."), "F4"),
                        [&workbench, page] {
                            const QString folder = castFolder(workbench, *page);
                            if (folder == page->folder() && !folder.isEmpty()) {
                                workbench.showPage(page->isVisible() ? "paint" : "cast");
                            } else if (!folder.isEmpty()) {
                                page->open(folder);
                            }
                        });
    workbench.addAction(
        withoutDocument(reviewAction(10, "next", Text::tr("Next character"),
                                     Text::tr("Review the next character of the cast."),
                                     "Alt+Right"),
                        hasCast),
        [page] { page->openNeighbour(1); });
    workbench.addAction(
        withoutDocument(reviewAction(10, "previous", Text::tr("Previous character"),
                                     Text::tr("Review the previous character of the cast."),
                                     "Alt+Left"),
                        hasCast),
        [page] { page->openNeighbour(-1); });

    ActionInfo html = withoutDocument(
        reviewAction(50, "report", Text::tr("Save report…"),
                     Text::tr("Write one web page about the cast as it is saved.")));
    html.icon = "report";
    workbench.addAction(html, [&workbench, page] { report(workbench, *page, false); });
    workbench.addAction(
        withoutDocument(reviewAction(50, "matrix", Text::tr("Save matrix as CSV…"),
                                     Text::tr("Write each character's share of each material."))),
        [&workbench, page] { report(workbench, *page, true); });
}

} // namespace

void installReviewUi(Workbench& workbench)
{
    auto* live = new LiveReview(workbench);
    installChecks(*live);
    installReviewPanel(*live);
    installNotePins(*live);
    installCast(workbench);
}

} // namespace mw
