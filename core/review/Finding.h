#pragma once

#include "core/paint/Region.h"
#include "core/review/Review.h"
#include "core/review/Site.h"

#include <functional>

namespace mw {

enum class Severity { Warning, Error };

/// An edit that makes a finding go away.
struct Repair {
    QString label;
    /// For the snapshot that was checked. Throws Error.
    std::function<void(Snapshot&)> apply;
    /// False where it could undo something meant, so that a person must choose it.
    bool automatic = true;
};

struct Finding {
    QString check; ///< The name of one of allChecks().
    Severity severity = Severity::Warning;
    QString file; ///< The character or the library.
    /// Tells it from the check's other findings in the file, from one run to the next.
    QString subject;
    QString message;   ///< What is wrong and what to do about it; plain text.
    double amount = 0; ///< How much is wrong, in the check's own unit.
    int set = -1;
    Region region;
    std::vector<Site> sites; ///< The worst first.
    std::optional<Repair> fix;
    std::optional<Acceptance> accepted;
};

/// With no region and no fix, which would keep the character's paint in memory.
Finding withoutPaint(Finding finding);

/// Findings that nobody has accepted.
struct FindingCount {
    int errors = 0;
    int warnings = 0;

    int total() const { return errors + warnings; }
    /// "2 errors, 1 warning".
    QString text() const;
};

FindingCount countFindings(const std::vector<Finding>& findings);

/// Marks the findings that `review` accepts, unless they have grown since.
void markAccepted(std::vector<Finding>& findings, const Review& review);

/// Both write the review file beside the finding's file. They throw Error.
void acceptFinding(const Finding& finding, const QString& reason, const QString& author);
void withdrawAcceptance(const Finding& finding);

} // namespace mw
