#pragma once

#include "core/library/Library.h"

#include <functional>

namespace mw {

class Workbench;

/// An edit of the library that may reach beyond the open character.
struct LibraryChange {
    QString label;    ///< Of the undo step.
    QString question; ///< "Remove Denim?"
    QString verb;     ///< On the button that agrees.
    std::function<void(Library&)> edit;
    std::function<void()> done;
};

/// Works out in the background which characters and exports the change touches. If there are none
/// it is made at once; otherwise they are listed, and the user is asked.
void confirmLibraryChange(Workbench& workbench, const LibraryChange& change);

} // namespace mw
