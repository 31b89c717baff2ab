#pragma once

#include "core/mesh/Mesh.h"

namespace mw {

/// Radius 1 about the origin; U is longitude with its seam at the back, V is latitude.
Mesh makeSphere(int columns, int rows);
/// Side 1 about the origin, with hard edges and an island for each face.
Mesh makeCube(int divisions = 1);
/// The square (0, 0, 0)..(1, 1, 0), facing +Z, whose UV is its (x, y).
Mesh makePlane(int divisions = 1);

} // namespace mw
