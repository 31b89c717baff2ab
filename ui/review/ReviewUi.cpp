#include "ui/review/ReviewUi.h"

#include "ui/review/CastUi.h"
#include "ui/review/ChecksPanel.h"
#include "ui/review/Comparison.h"
#include "ui/review/NoteList.h"
#include "ui/review/NotePins.h"
#include "ui/review/ReviewActions.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/review/StatusBox.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mw {
namespace {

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
    auto* box = new QCheckBox(info.text);
    box->setToolTip(info.help);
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
    auto* sources = new QMenu(comparison);
    sources->addAction(workbench.addAction(
        reviewAction(40, "compareApproved", Text::tr("Compare with approved"),
                     Text::tr("Light up what changed since the last approval.")),
        [comparison] { comparison->compareWithApproved(); }));
    sources->addAction(workbench.addAction(
        reviewAction(40, "compareFile", Text::tr("Compare with file…"),
                     Text::tr("Light up what differs from another character file.")),
        [comparison] { comparison->compareWithFile(); }));
    auto* compare = new QPushButton(Text::tr("Compare"));
    compare->setMenu(sources);
    auto* pin = new QPushButton(themedIcon("tool-note"), Text::tr("Note"));
    pin->setToolTip(Text::tr("Pin a note to the surface."));
    QObject::connect(pin, &QPushButton::clicked, pin,
                     [&workbench] { workbench.trigger("tool.note"); });
    auto* row = new QHBoxLayout;
    row->addWidget(pin);
    row->addWidget(compare);
    row->addStretch();
    row->addWidget(installReviewMode(workbench));

    auto* panel = new QWidget;
    panel->setObjectName("reviewPanel");
    auto* column = new QVBoxLayout(panel);
    column->addWidget(installStatus(live));
    column->addLayout(row);
    column->addWidget(comparison);
    column->addWidget(new NoteList(live));
    column->addStretch(1);
    workbench.addPanel({.id = "review", .title = Text::tr("Review"), .order = 80}, panel);
}

} // namespace

void installReviewUi(Workbench& workbench)
{
    auto* live = new LiveReview(workbench);
    installChecks(*live);
    installReviewPanel(*live);
    installNotePins(*live);
    installCastUi(workbench);
}

} // namespace mw
