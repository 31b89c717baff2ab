#pragma once

#include <QUuid>

namespace mw {

/// What paint refers to. It outlives any rename or reordering; null means no material.
using MaterialId = QUuid;

} // namespace mw
