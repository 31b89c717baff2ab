#pragma once

#include "core/library/Library.h"

namespace mw {

/// `theirs`, with the changes that led from `base` to `mine`. Where both changed one setting, mine
/// stands. Materials that I added come last, so that the slices of theirs do not move.
Library mergeLibraries(const Library& base, const Library& mine, const Library& theirs);

} // namespace mw
