#pragma once

namespace mw {

class Workbench;
struct RenderStats;

void installLookUi(Workbench& workbench);

/// The main 3D view calls this after each frame.
void reportFrame(Workbench& workbench, const RenderStats& stats);

} // namespace mw
