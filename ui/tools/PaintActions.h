#pragma once

namespace mw {

class Toolbox;

/// The Paint menu's switches and fills, and the keys for sizes and materials.
void addPaintActions(Toolbox& toolbox);
/// Clean-up and Replace Material, each with a dialog that previews in the views.
void addCleanUpActions(Toolbox& toolbox);
/// Hiding and isolating parts, from the keys and from a right-click in either view.
void addHidingActions(Toolbox& toolbox);

} // namespace mw
