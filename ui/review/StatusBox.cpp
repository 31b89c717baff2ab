#include "ui/review/StatusBox.h"

#include "core/review/Approval.h"
#include "core/review/Wording.h"
#include "ui/review/ReviewWidgets.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mw {

StatusBox::StatusBox()
    : m_dot(new QLabel),
      m_standing(plainLabel({}, Role::Heading)),
      m_byline(plainLabel({}, Role::Dim)),
      m_stale(plainLabel({}, Role::Warning))
{
    m_standing->setObjectName("standing");
    m_byline->setMinimumWidth(1);
    m_stale->setWordWrap(true);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_dot);
    heading->addWidget(m_standing);
    heading->addWidget(m_byline, 1);

    using enum ReviewStatus;
    auto* buttons = new QHBoxLayout;
    for (const auto& [status, text] : {std::pair(Approved, tr("Approve")),
                                       {ChangesRequested, tr("Request changes")},
                                       {InReview, tr("Submit")}}) {
        QPushButton* button = m_buttons[status] = new QPushButton(text);
        button->setToolTip(tr("Set the status to \"%1\".").arg(statusLabel(status)));
        connect(button, &QPushButton::clicked, this, [this, chosen = status] { choose(chosen); });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    setRole(m_buttons[Approved], Role::Primary);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_stale);
    column->addLayout(buttons);
    setReview({}, {}, {});
}

void StatusBox::setReview(const Review& review, const QStringList& staleReasons,
                          FindingCount findings)
{
    const ReviewStatus status = review.status();
    const bool stale = !staleReasons.isEmpty();
    const QColor color = standingColor(status, stale);
    m_dot->setPixmap(swatchIcon({color.red(), color.green(), color.blue()})
                         .pixmap(QSize(14, 14), devicePixelRatio()));
    m_standing->setText(standingLabel(status, stale));
    m_byline->setText(review.history.empty() ? QString() : bylineOf(review.history.back()));
    m_stale->setText(staleReasons.join(' '));
    m_stale->setVisible(stale);
    for (const auto& [offered, button] : m_buttons) {
        button->setEnabled(offered != status || stale);
    }
    m_objections.clear();
    if (findings.errors > 0) {
        m_objections.push_back(FindingCount{findings.errors}.text());
    }
    if (review.openNotes() > 0) {
        m_objections.push_back(counted(review.openNotes(), tr("1 open note"), tr("%1 open notes")));
    }
}

void StatusBox::choose(ReviewStatus status)
{
    if (status != ReviewStatus::Approved || m_objections.isEmpty() ||
        askChoice(window(), tr("Approve it as it is?"),
                  tr("It still has %1.").arg(m_objections.join(tr(" and "))),
                  {tr("Approve anyway")}) == 0) {
        emit chosen(status);
    }
}

} // namespace mw
