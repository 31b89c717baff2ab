#include "core/review/Finding.h"

#include "core/base/Error.h"
#include "core/review/ReviewFile.h"
#include "core/review/Wording.h"

namespace mw {
namespace {

/// How much a finding may grow before its acceptance no longer covers it.
constexpr double acceptedGrowth = 1.1;

bool concerns(const Acceptance& acceptance, const Finding& finding)
{
    return acceptance.check == finding.check && acceptance.subject == finding.subject;
}

void forget(Review& review, const Finding& finding)
{
    std::erase_if(review.accepted, [&](const Acceptance& old) { return concerns(old, finding); });
}

} // namespace

Finding withoutPaint(Finding finding)
{
    finding.region.clear();
    finding.fix.reset();
    return finding;
}

QString FindingCount::text() const
{
    QStringList parts;
    if (errors > 0) {
        parts.push_back(counted(errors, Text::tr("1 error"), Text::tr("%1 errors")));
    }
    if (warnings > 0) {
        parts.push_back(counted(warnings, Text::tr("1 warning"), Text::tr("%1 warnings")));
    }
    return parts.isEmpty() ? Text::tr("No findings") : parts.join(", ");
}

FindingCount countFindings(const std::vector<Finding>& findings)
{
    FindingCount count;
    for (const Finding& finding : findings) {
        if (!finding.accepted) {
            ++(finding.severity == Severity::Error ? count.errors : count.warnings);
        }
    }
    return count;
}

void markAccepted(std::vector<Finding>& findings, const Review& review)
{
    for (Finding& finding : findings) {
        finding.accepted.reset();
        for (const Acceptance& acceptance : review.accepted) {
            if (concerns(acceptance, finding) &&
                finding.amount <= acceptance.amount * acceptedGrowth) {
                finding.accepted = acceptance;
            }
        }
    }
}

void acceptFinding(const Finding& finding, const QString& reason, const QString& author)
{
    if (reason.trimmed().isEmpty()) {
        throw Error(finding.file, Text::tr("A finding cannot be accepted without a reason."),
                    Text::tr("Say why it can stay."));
    }
    updateReview(finding.file, [&](Review& review) {
        forget(review, finding);
        review.accepted.push_back(
            {signedNow(author, reason), finding.check, finding.subject, finding.amount});
    });
}

void withdrawAcceptance(const Finding& finding)
{
    updateReview(finding.file, [&](Review& review) { forget(review, finding); });
}

} // namespace mw
