#pragma once

#include "core/mesh/Surface.h"

namespace mw {

/// Surface::topology keeps the result; call that instead.
Topology buildTopology(const Mesh& mesh, int uvChannel);

} // namespace mw
