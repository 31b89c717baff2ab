#pragma once

namespace mw {

class Workbench;

void installLookUi(Workbench& workbench);

} // namespace mw
