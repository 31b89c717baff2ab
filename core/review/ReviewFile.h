#pragma once

#include "core/review/Review.h"

#include <functional>

namespace mw {

// `subject` is the path of a character or a library. All throw Error.

/// hero.review.json for hero.mwchar; cast.mwlib.review.json for cast.mwlib.
QString reviewPath(const QString& subject);

/// Empty where there is no review file yet.
Review loadReview(const QString& subject);

/// Applies `change` to the file as it is now, under a lock, so that nobody else's work is lost.
/// Returns what it wrote.
Review updateReview(const QString& subject, const std::function<void(Review&)>& change);

/// A file that git left with conflict markers reads as the union of its two sides.
Review decodeReview(const QByteArray& bytes, const QString& file);
QByteArray encodeReview(const Review& review);

} // namespace mw
