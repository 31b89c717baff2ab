#include "ui/review/CastDetail.h"

#include "core/document/CharacterFile.h"
#include "core/review/Approval.h"
#include "core/review/Diff.h"
#include "core/review/Notes.h"
#include "core/review/ReviewFile.h"
#include "core/review/Wording.h"
#include "ui/review/Attention.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/review/StatusBox.h"
#include "ui/views/Viewport.h"
#include "ui/widgets/EmptyHint.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>
#include <QToolButton>

namespace mw {
namespace {

/// Since the last approval; empty if there was none.
Diff changesOf(const Snapshot& snapshot, const CastMember& member)
{
    try {
        return member.review.lastApproval()
                   ? diffCharacters(loadApproved(snapshot, member.path, member.review), snapshot)
                   : Diff();
    } catch (const Error& error) {
        return {.others = {problemText(error, member.path)}};
    }
}

} // namespace

CastDetail::CastDetail(Workbench& workbench, CastModel& model)
    : m_workbench(workbench),
      m_model(model),
      m_pages(new QStackedLayout(this)),
      m_name(plainLabel({}, Role::Title)),
      m_facts(plainLabel({}, Role::Dim)),
      m_owner(new QToolButton),
      m_viewport(new Viewport),
      m_status(new StatusBox),
      m_changes(new QVBoxLayout),
      m_cards(new QVBoxLayout)
{
    setObjectName("castDetail");
    auto* open = new QPushButton(tr("Open"));
    open->setToolTip(tr("Open it in review mode, to pin notes and compare."));
    m_name->setMinimumWidth(1);
    m_facts->setMinimumWidth(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(open);
    m_owner->setObjectName("castOwner");
    m_owner->setToolTip(tr("Hand the character to someone."));
    m_owner->setMaximumWidth(180);
    auto* byline = new QHBoxLayout;
    byline->addWidget(m_facts, 1);
    byline->addWidget(m_owner);

    auto* list = new QWidget;
    auto* cards = new QVBoxLayout(list);
    cards->setContentsMargins({});
    cards->addLayout(m_changes);
    cards->addLayout(m_cards);
    cards->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(list);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(heading);
    column->addLayout(byline);
    column->addWidget(m_viewport, 3);
    column->addWidget(m_status);
    column->addWidget(scroll, 2);
    m_pages->addWidget(
        new EmptyHint("cast", tr("Choose a character to turn it round and sign it off.")));
    m_pages->addWidget(content);

    connect(open, &QPushButton::clicked, this,
            [this] { emit openRequested(m_model.members()[size_t(m_row)].path); });
    m_viewport->addDecoration([this](QPainter& painter, const Camera& camera) {
        if (const auto pixel = m_target ? camera.project(*m_target) : std::nullopt) {
            drawTarget(painter, *pixel);
        }
    });
    connect(m_owner, &QToolButton::clicked, this, &CastDetail::askForOwner);
    connect(m_status, &StatusBox::chosen, this, &CastDetail::setStatus);
    connect(&model, &CastModel::modelAboutToBeReset, this, [this] { showMember(-1); });
    connect(&model, &CastModel::memberRead, this, [this](int row) {
        if (row == m_row) {
            describe();
            load();
        }
    });
}

void CastDetail::showMember(int row, const std::optional<MaterialId>& solo)
{
    const bool isNew = std::exchange(m_row, row) != row;
    m_solo = solo;
    m_pages->setCurrentIndex(row < 0 ? 0 : 1);
    if (isNew) {
        m_shown.reset();
        m_target.reset();
        m_viewport->clearScene();
        clearLayout(*m_changes);
    }
    if (row < 0) {
        return;
    }
    ViewSettings settings = m_viewport->settings();
    settings.solo = solo.value_or(MaterialId());
    settings.markUnassigned = m_swatches || (solo && solo->isNull());
    settings.mode = settings.markUnassigned ? ViewMode::ShadedMaterials : ViewMode::Lit;
    m_viewport->setSettings(settings);
    describe();
    if (isNew) {
        load();
    }
}

void CastDetail::setSwatches(bool swatches)
{
    m_swatches = swatches;
    showMember(m_row, m_solo);
}

QString CastDetail::facts() const
{
    const CastMember& member = m_model.members()[size_t(m_row)];
    for (const CastMaterial& material : m_model.materials()) {
        if (material.id == m_solo) {
            return tr("%1: %2 of the surface")
                .arg(material.name, percentText(member.shareOf(material.id)));
        }
    }
    return tr("%L1 triangles · %2")
        .arg(member.triangles)
        .arg(counted(std::ssize(member.materialNames), tr("1 material"), tr("%1 materials")));
}

void CastDetail::lookAt(const Viewpoint& viewpoint)
{
    m_target = viewpoint.target;
    fly(*m_viewport, viewpoint);
}

void CastDetail::describe()
{
    const CastMember& member = m_model.members()[size_t(m_row)];
    m_name->setText(member.name);
    m_facts->setText(facts());
    m_facts->setVisible(member.library != nullptr);
    const QString owner = member.review.owner().replace('&', "&&");
    m_owner->setText(owner.isEmpty() ? tr("Set owner…") : tr("Owner: %1").arg(owner));
    m_owner->setVisible(member.library != nullptr);
    m_status->setVisible(member.library != nullptr);
    m_status->setEnabled(m_shown.has_value());
    m_status->setReview(member.review, member.staleReasons, countFindings(member.findings));

    clearLayout(*m_cards);
    for (const Finding& finding : member.findings) {
        if (!finding.accepted) {
            auto* card = new Card(iconOf(finding), checkTitle(finding.check));
            card->addText(finding.message);
            if (!finding.sites.empty()) {
                card->setOnClick([this, site = finding.sites.front()] {
                    if (m_shown) {
                        lookAt(viewpointFor(*m_shown->character.surface, site));
                    }
                });
            }
            m_cards->addWidget(card);
        }
    }
    for (const Note& note : member.review.notes) {
        if (!note.isResolved()) {
            auto* card = new Card(themedIcon("tool-note", theme::warning), bylineOf(note));
            card->addText(note.text.isEmpty() ? tr("Should be %1.").arg(note.materialName)
                                              : note.text);
            card->setOnClick([this, note] {
                const Note now = m_shown ? carriedAlong(m_shown->character, note) : note;
                lookAt({now.viewpoint.eye, now.position});
            });
            m_cards->addWidget(card);
        }
    }
}

void CastDetail::load()
{
    const CastMember& member = m_model.members()[size_t(m_row)];
    if (!member.library) {
        return;
    }
    m_workbench.runInBackground(
        {.key = "review.cast.detail", .aboutDocument = false},
        [this, member, row = m_row](const Progress&) -> Finish {
            const Snapshot snapshot = loadSnapshot(member.path);
            return [=, this, masks = bakeMasks(snapshot), diff = changesOf(snapshot, member)] {
                if (row != m_row) {
                    return;
                }
                m_viewport->setScene(snapshot, masks);
                m_viewport->setOverlays({.regions = {attentionTint(diff.changed)}});
                if (!std::exchange(m_shown, snapshot)) {
                    m_viewport->setCamera({});
                    m_viewport->frame(snapshot.character.surface->bounds());
                }
                m_shownPath = member.path;
                m_status->setEnabled(true);
                showChanges(diff.lines());
            };
        });
}

void CastDetail::showChanges(const QStringList& lines)
{
    clearLayout(*m_changes);
    if (!lines.isEmpty()) {
        auto* card =
            new Card(themedIcon("compare", attentionColor.rgb()), tr("Changed since approval"));
        card->addText(lines.join('\n'));
        m_changes->addWidget(card);
    }
}

void CastDetail::setStatus(ReviewStatus status)
{
    if (m_shown) {
        write(
            [status, snapshot = *m_shown, path = m_shownPath, remark = signedNow(reviewerName())] {
                mw::setStatus(snapshot, path, status, remark);
            });
    }
}

void CastDetail::askForOwner()
{
    const CastMember member = m_model.members()[size_t(m_row)];
    QStringList names{member.review.owner(), reviewerName()};
    for (const CastMember& other : m_model.members()) {
        names.push_back(other.review.owner());
    }
    names.removeDuplicates();
    bool agreed = false;
    const QString name = QInputDialog::getItem(
        window(), tr("Set owner"), tr("Who works on this character?"), names, 0, true, &agreed);
    if (agreed) {
        write([path = member.path, remark = signedNow(reviewerName(), name)] {
            updateReview(path, [&](Review& review) { review.owners.push_back(remark); });
        });
    }
}

void CastDetail::write(const std::function<void()>& write)
{
    m_workbench.runInBackground({.aboutDocument = false}, [this, write](const Progress&) -> Finish {
        write();
        return [this] { m_model.refresh(); };
    });
}

} // namespace mw
