#pragma once

namespace mw {

class Workbench;

void installToolsUi(Workbench& workbench);

} // namespace mw
