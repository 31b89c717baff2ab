#pragma once

namespace mw {

class Workbench;

/// The actions that choose how the 3D view shows the character, and the bar above it.
void installViewControls(Workbench& workbench);

} // namespace mw
