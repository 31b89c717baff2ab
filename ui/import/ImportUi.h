#pragma once

namespace mw {

class Workbench;

void installImportUi(Workbench& workbench);

} // namespace mw
