#pragma once

namespace mw {

class Workbench;

void installLibraryUi(Workbench& workbench);

} // namespace mw
