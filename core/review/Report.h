#pragma once

#include "core/base/Progress.h"
#include "core/review/Shot.h"

namespace mw {

struct ReportResult {
    int characters = 0;
    /// Sentences: files that could not be read, and pictures that could not be taken.
    QStringList problems;
};

/// Writes one self-contained HTML page about the cast in `folder`, holding one character in memory
/// at a time, and the matrix as CSV if `csvPath` is set. Throws Error or Cancelled.
ReportResult writeReport(const QString& folder, const QString& path, const QString& csvPath,
                         const Photographer& photographer, const Progress& progress = {});

} // namespace mw
