#include "ui/review/Comparison.h"

#include "core/review/Approval.h"
#include "core/review/ReviewFile.h"
#include "ui/review/Attention.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/review/Wipe.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QTimer>
#include <QToolButton>

namespace mw {
namespace {

constexpr auto highlightName = "review.changes";
constexpr int pauseMilliseconds = 300;

} // namespace

Comparison::Comparison(LiveReview& live)
    : m_live(live),
      m_wipe(new Wipe(live.workbench())),
      m_pause(new QTimer(this)),
      m_heading(plainLabel({}, Role::Heading)),
      m_list(new QListWidget),
      m_lit(new QCheckBox(tr("Light up"))),
      m_wiped(new QCheckBox(tr("Wipe")))
{
    QToolButton* close = iconButton("close", tr("Stop comparing"));
    m_heading->setMinimumWidth(1);
    auto* header = new QHBoxLayout;
    header->addWidget(m_heading, 1);
    header->addWidget(m_lit);
    header->addWidget(m_wiped);
    header->addWidget(close);
    m_list->setObjectName("changeList");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_wiped->setEnabled(Viewport::hasOpenGl());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(m_list);
    hide();

    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseMilliseconds);
    EditorState* state = &live.workbench().state();
    connect(m_pause, &QTimer::timeout, this, &Comparison::compare);
    connect(state, &EditorState::settled, m_pause, qOverload<>(&QTimer::start));
    connect(state, &EditorState::opened, this, &Comparison::end);
    connect(&live, &LiveReview::reviewChanged, this, [this] {
        // What differed from the last approval no longer does from a new one.
        const StatusChange* approval = m_live.review().lastApproval();
        const QUuid known = std::exchange(m_approval, approval ? approval->id : QUuid());
        if (!known.isNull() && known != m_approval && m_label == tr("Approved")) {
            end();
        }
    });
    connect(close, &QToolButton::clicked, this, &Comparison::end);
    connect(m_lit, &QCheckBox::toggled, this, &Comparison::light);
    connect(m_wiped, &QCheckBox::toggled, this, [this](bool on) {
        on ? m_wipe->start(*m_before, m_label) : m_wipe->stop();
        m_lit->setChecked(!on); // The tint would hide what the wipe is there to show.
    });
    connect(m_list, &QListWidget::itemClicked, this, [this, state, visits = size_t(0)]() mutable {
        const auto row = size_t(m_list->currentRow());
        if (row < m_sites.size() && !m_sites[row].empty()) {
            flyTo(*state, m_sites[row][visits++ % m_sites[row].size()]);
        }
    });
}

void Comparison::compareWithApproved()
{
    const EditorState& state = m_live.workbench().state();
    begin(tr("Approved"), [current = state.document()->committed(), path = state.path()] {
        return loadApproved(current, path, loadReview(path));
    });
}

void Comparison::compareWithFile()
{
    const QString home = m_live.workbench().state().path();
    const QString path =
        askOpenFile(window(), {tr("Compare with"), characterFilter(), QFileInfo(home).path()});
    if (!path.isEmpty()) {
        begin(QFileInfo(path).completeBaseName(),
              [path, home] { return loadDetached(path, home); });
    }
}

void Comparison::begin(const QString& label, const std::function<Snapshot()>& load)
{
    m_live.workbench().runInBackground({.label = tr("Comparing"), .key = "review.compare.load"},
                                       [this, label, load](const Progress&) -> Finish {
                                           return [this, label, before = load()] {
                                               end();
                                               m_before = before;
                                               m_label = label;
                                               m_heading->setText(tr("Against %1").arg(label));
                                               m_lit->setChecked(true);
                                               show();
                                               m_live.workbench().showPanel("review");
                                               compare();
                                           };
                                       });
}

void Comparison::end()
{
    m_wiped->setChecked(false);
    m_before.reset();
    m_diff = {};
    m_sites.clear();
    m_list->clear();
    hide();
    light();
}

void Comparison::compare()
{
    if (!m_before) {
        return;
    }
    const EditorState& state = m_live.workbench().state();
    m_live.workbench().runInBackground(
        {.key = "review.compare"},
        [this, &state, before = *m_before,
         after = state.document()->committed()](const Progress& progress) -> Finish {
            const Diff diff = diffCharacters(before, after, progress);
            std::vector<std::vector<Site>> sites;
            for (const PaintChange& change : diff.changes) {
                sites.push_back(sitesIn(after.character, change.region));
            }
            return [=, this, &state] {
                if (m_before == before && state.document()->committed() == after) {
                    m_diff = diff;
                    m_sites = sites;
                    list();
                    light();
                }
            };
        });
}

void Comparison::list()
{
    m_list->clear();
    m_list->addItems(m_diff.empty() ? QStringList(tr("No change.")) : m_diff.lines());
    // No taller than it needs, since the notes share a short panel with it.
    constexpr int mostHeight = 110;
    int height = 2 * m_list->frameWidth();
    for (int row = 0; row < m_list->count() && height < mostHeight; ++row) {
        height += m_list->sizeHintForRow(row);
    }
    m_list->setFixedHeight(std::min(height, mostHeight));
}

void Comparison::light()
{
    EditorState& state = m_live.workbench().state();
    if (m_lit->isChecked() && !m_diff.changed.empty()) {
        state.setHighlight(highlightName, {m_diff.changed, attentionColor});
    } else {
        state.clearHighlight(highlightName);
    }
}

} // namespace mw
