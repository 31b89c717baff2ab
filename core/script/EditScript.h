#pragma once

#include "core/base/Json.h"
#include "core/base/Progress.h"
#include "core/document/Character.h"

namespace mw {

/// The snapshot after every step of an edit script. Throws an Error that names the step.
Snapshot runScript(const Snapshot& start, const JsonReader& script, const Progress& progress = {});

} // namespace mw
