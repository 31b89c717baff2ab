#pragma once

namespace mw {

class Workbench;

/// The cast page, the ways to reach it, and the report.
void installCastUi(Workbench& workbench);

} // namespace mw
