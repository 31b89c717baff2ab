#pragma once

namespace mw {

class Workbench;

// Each adds a panel and the commands that go with it.
void installTextureSetsUi(Workbench& workbench);
void installLayersUi(Workbench& workbench);
void installHistoryUi(Workbench& workbench);

} // namespace mw
