#pragma once

#include "core/document/Character.h"

namespace mw {

/// Whether repaint can work: every visible layer is unlocked and fully opaque.
bool canRepaint(const TextureSet& set);

/// Makes the set's composite, on the texels of `where`, wholly the material that wins in `wanted`.
/// Each material goes to the topmost layer that already has it nearby, so layers keep their roles.
/// It ignores the selection, and leaves locked materials alone. Throws Error.
void repaint(Snapshot& snapshot, int set, const Coverage& where, const Paint& wanted);

struct CleanUpRule;

/// What the clean-up would make of the set's composite.
Paint cleanedComposite(Snapshot snapshot, int set, const CleanUpRule& rule);

} // namespace mw
