#pragma once

#include "core/document/Character.h"
#include "core/review/Review.h"

namespace mw {

// `path` is the character's file.

/// hero.approved.mwchar for hero.mwchar.
QString approvedPath(const QString& path);
bool isApprovedCopy(const QString& path);

/// Blind to what cannot change the look: slice order, names, swatches, unused materials, how the
/// paint is split into layers, and where the files lie.
Fingerprint fingerprintOf(const Snapshot& snapshot);

/// Writes the status to the review file, and for an approval the flattened copy. Throws Error.
Review setStatus(const Snapshot& snapshot, const QString& path, ReviewStatus status,
                 const Remark& remark);

/// What has changed since the approval, a sentence each. Empty if it holds, or the status is not
/// Approved.
QStringList whyStale(const Snapshot& snapshot, const Review& review);

/// The status as people see it.
QString standingLabel(ReviewStatus status, bool stale);

/// The state that was last approved, to compare with `current`. Throws Error if there is none, or
/// if the copy is not the one that was approved.
Snapshot loadApproved(const Snapshot& current, const QString& path, const Review& review);

} // namespace mw
