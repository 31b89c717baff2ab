#pragma once

namespace mw {

class Workbench;

void installExportUi(Workbench& workbench);

} // namespace mw
