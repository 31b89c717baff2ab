#pragma once

#include "core/mask/Tile.h"

#include <map>

namespace mw {

class UvLayout;

/// Square metres of surface on which each material wins. The null id is unassigned surface.
std::map<MaterialId, double> areaByMaterial(const Paint& composite, const UvLayout& layout);

} // namespace mw
