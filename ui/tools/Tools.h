#pragma once

#include "ui/tools/Tool.h"

namespace mw {

class Toolbox;
class Workbench;

enum class BrushKind { Brush, Pencil, Eraser };
enum class OutlineKind { Rectangle, Lasso, Polygon };

std::unique_ptr<Tool> makeBrushTool(Toolbox& toolbox, BrushKind kind);
std::unique_ptr<Tool> makeFillTool(Toolbox& toolbox);
std::unique_ptr<Tool> makePickTool(Toolbox& toolbox);
std::unique_ptr<Tool> makeOutlineTool(Toolbox& toolbox, OutlineKind kind);
/// Selects what the fill tool would paint.
std::unique_ptr<Tool> makeWandTool(Toolbox& toolbox);

/// Makes the material at the hit the current one. False, with a word of why, if there is none.
bool pickMaterial(Workbench& workbench, const Hit& hit);

} // namespace mw
