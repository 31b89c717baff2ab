#pragma once

namespace mw {

class Workbench;

/// Builds the state's detail arrays again, in the background, whenever the library or a map
/// changes.
void keepDetailArraysCurrent(Workbench& workbench);

} // namespace mw
