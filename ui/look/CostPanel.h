#pragma once

namespace mw {

class Workbench;

/// The panel that sets the character's texture reads and memory beside those of one sampler for
/// each material, and the reads in the status bar.
void installCostPanel(Workbench& workbench);

} // namespace mw
