#pragma once

#include "core/review/Review.h"

namespace mw {

class Workbench;

enum class NoteAnswer { Cancel, Keep, Delete };

/// Asks for the note's text and material, from the open character's library. A note that has an id
/// is being edited, and can be deleted as long as nobody has replied.
NoteAnswer askForNote(Workbench& workbench, Note& note);

} // namespace mw
