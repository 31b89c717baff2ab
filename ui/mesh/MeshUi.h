#pragma once

namespace mw {

class Workbench;

void installMeshUi(Workbench& workbench);

} // namespace mw
