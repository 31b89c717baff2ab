#include "ui/mesh/MeshUi.h"

namespace mw {

void installMeshUi(Workbench&) {}

} // namespace mw
