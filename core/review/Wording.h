#pragma once

#include <QString>

namespace mw {

class Error;

/// "3.2%", "41%" or "<0.1%", from a share of 0..1.
QString percentText(double share);

/// `one` for a count of 1, else `many` with the count in place of %1.
QString counted(qint64 count, const QString& one, const QString& many);

/// The error as one line under the heading `subject`, a file. It names no folder above that file's,
/// so that a report gives away nothing about the machine that made it.
QString problemText(const Error& error, const QString& subject);

} // namespace mw
