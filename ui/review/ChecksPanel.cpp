#include "ui/review/ChecksPanel.h"

#include "core/base/Files.h"
#include "ui/export/ExportUi.h"
#include "ui/review/Attention.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/shell/LongEdit.h"
#include "ui/tools/Toolbox.h"
#include "ui/widgets/EmptyHint.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mw {
namespace {

constexpr auto highlightName = "review.finding";

QString keyOf(const Finding& finding)
{
    return finding.check + '/' + finding.subject;
}

} // namespace

ChecksPanel::ChecksPanel(LiveReview& live)
    : m_live(live), m_summary(plainLabel({}, Role::Dim)), m_list(new QVBoxLayout)
{
    setObjectName("checksPanel");
    m_summary->setObjectName("checksSummary");
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_summary);
    column->addLayout(m_list);
    column->addStretch();
    Toolbox::of(live.workbench())
        .views()
        .addDecoration(
            [this](QPainter& painter, const Canvas& canvas) { markSite(painter, canvas); });
    connect(&live.workbench().state(), &EditorState::opened, this, [this] { m_shown.clear(); });
    connect(&live, &LiveReview::changed, this, &ChecksPanel::follow);
    connect(&live.workbench().state(), &EditorState::reviewModeChanged, this,
            &ChecksPanel::rebuild);
}

void ChecksPanel::follow()
{
    const FindingCount count = countFindings(m_live.findings());
    m_summary->setText(m_live.isCurrent() ? count.text() : tr("Checking…"));
    QStringList listed{QString::number(m_live.hasResults())};
    for (const Finding& finding : m_live.findings()) {
        listed << keyOf(finding) << finding.message << QString::number(finding.sites.size())
               << (finding.fix ? finding.fix->label : QString())
               << (finding.accepted ? finding.accepted->id.toString() : QString());
    }
    if (std::exchange(m_listed, listed) != listed) {
        rebuild();
    }
    showHighlight();
}

void ChecksPanel::rebuild()
{
    clearLayout(*m_list);
    m_cards.clear();
    for (size_t index = 0; index < m_live.findings().size(); ++index) {
        m_cards.push_back(makeCard(index));
        m_list->addWidget(m_cards.back());
        m_cards.back()->show();
    }
    if (m_cards.empty() && m_live.hasResults()) {
        m_list->addWidget(
            new EmptyHint("check", tr("Every check passes. They run again as you paint.")));
    }
    showHighlight();
}

Card* ChecksPanel::makeCard(size_t index)
{
    const Finding& finding = m_live.findings()[index];
    auto* card = new Card(iconOf(finding), checkTitle(finding.check));
    if (finding.accepted) {
        card->addDimText(finding.message);
        card->addText(finding.accepted->text);
        card->addDimText(bylineOf(*finding.accepted, tr("Accepted")));
    } else {
        card->addText(finding.message);
    }
    if (!finding.sites.empty()) {
        card->setOnClick([this, index] { show(index); });
        card->addButton(finding.sites.size() > 1 ? tr("Show next") : tr("Show"),
                        [this, index] { show(index); });
    }
    if (finding.accepted) {
        card->addButton(tr("Withdraw"), [this, finding = withoutPaint(finding)] {
            m_live.write([finding](const QString&) { withdrawAcceptance(finding); });
        });
        return card;
    }
    if (finding.fix) {
        QPushButton* button = card->addButton(tr("Fix"), [this, index] { fix(index); });
        button->setToolTip(plainToolTip(finding.fix->label));
        button->setEnabled(m_live.workbench().state().canEdit());
    }
    Workbench& workbench = m_live.workbench();
    if (finding.check == newerMeshCheck) {
        card->addButton(tr("Reload"), [&workbench] { workbench.trigger("mesh.reload"); })
            ->setEnabled(workbench.state().canEdit());
    } else if (finding.check == staleExportCheck || finding.check == incompleteExportCheck) {
        card->addButton(tr("Export…"),
                        [&workbench, folder = resolvedPath(finding.subject, finding.file)] {
                            offerExportTo(workbench, folder);
                        });
    }
    card->addButton(tr("Accept…"), [this, finding = withoutPaint(finding)] { accept(finding); });
    if (finding.fix) {
        card->addDimText(tr("Fix: %1").arg(finding.fix->label));
    }
    return card;
}

void ChecksPanel::show(size_t index)
{
    const Finding& finding = m_live.findings()[index];
    m_site = keyOf(finding) == m_shown ? (m_site + 1) % finding.sites.size() : 0;
    m_shown = keyOf(finding);
    m_cards[index]->scrollIntoView();
    flyTo(m_live.workbench().state(), finding.sites[m_site]);
    m_live.workbench().showStatus(tr("%1: place %2 of %3")
                                      .arg(checkTitle(finding.check))
                                      .arg(m_site + 1)
                                      .arg(finding.sites.size()));
    showHighlight();
}

void ChecksPanel::showNext()
{
    const std::vector<Finding>& findings = m_live.findings();
    size_t start = size_t(std::ranges::find(findings, m_shown, keyOf) - findings.begin());
    if (start == findings.size()) {
        start = 0;
    } else if (m_site + 1 >= findings[start].sites.size()) {
        ++start;
    }
    for (size_t step = 0; step < findings.size(); ++step) {
        const size_t index = (start + step) % findings.size();
        if (!findings[index].sites.empty() && !findings[index].accepted) {
            show(index);
            return;
        }
    }
    m_live.workbench().showStatus(tr("No finding lies on the surface."));
}

void ChecksPanel::showHighlight()
{
    EditorState& state = m_live.workbench().state();
    const std::vector<Finding>& findings = m_live.findings();
    for (size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setSelected(keyOf(findings[index]) == m_shown);
    }
    Toolbox::of(m_live.workbench()).views().updateDecorations();
    const auto shown = std::ranges::find(findings, m_shown, keyOf);
    if (shown == findings.end()) {
        state.clearHighlight(highlightName);
    } else if (m_live.isCurrent()) {
        state.setHighlight(highlightName, {shown->region, attentionColor});
    }
}

void ChecksPanel::markSite(QPainter& painter, const Canvas& canvas) const
{
    const auto shown = std::ranges::find(m_live.findings(), m_shown, keyOf);
    if (shown == m_live.findings().end() || m_site >= shown->sites.size()) {
        return;
    }
    const Site& site = shown->sites[m_site];
    if (const auto pixel =
            canvas.pixelOf(Hit{{.position = site.position}, site.set, glm::fract(site.uv)})) {
        drawTarget(painter, *pixel);
    }
}

void ChecksPanel::hideEvent(QHideEvent*)
{
    if (!std::exchange(m_shown, {}).isEmpty() && window()->isVisible()) {
        showHighlight();
    }
}

void ChecksPanel::fix(size_t index)
{
    Workbench& workbench = m_live.workbench();
    const Finding& finding = m_live.findings()[index];
    // The paint may have moved on since the card was made, so the finding is looked for afresh.
    editInBackground(
        workbench, finding.fix->label,
        [finding = withoutPaint(finding)](Snapshot& snapshot) { fixFinding(snapshot, finding); },
        [&workbench, before = workbench.state().document()->snapshot()] {
            if (workbench.state().document()->snapshot() == before) {
                workbench.showStatus(tr("The fix changed nothing. Is the material locked?"));
            }
        });
}

void ChecksPanel::accept(const Finding& finding)
{
    const QString reason = askText(window(), tr("Accept finding"),
                                   tr("Why can it stay? It is accepted only with a reason."));
    if (reason.trimmed().isEmpty()) {
        return;
    }
    if (finding.file.isEmpty()) {
        m_live.workbench().showError(
            Error({}, tr("The character has no file to keep this beside."), tr("Save it first.")));
        return;
    }
    m_live.write([finding, reason, author = reviewerName()](const QString&) {
        acceptFinding(finding, reason, author);
    });
}

} // namespace mw
