#pragma once

namespace mw {

class ActionRegistry;
class Workbench;

/// The command palette, the shortcut editor, the manual, the mouse reference and the About box.
void installHelpUi(Workbench& workbench, ActionRegistry& actions);

} // namespace mw
