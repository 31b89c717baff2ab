#pragma once

#include "core/document/BakedMask.h"

namespace mw {

/// Sentences on where the masks differ from the paint: hidden layers, and unassigned surface that
/// takes a fallback which is not plain. Throws an Error about `file` where they would be wrong: a
/// material that the library lacks, or more materials than a splat has channels.
QStringList paintNotes(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                       const QString& file);

} // namespace mw
