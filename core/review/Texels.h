#pragma once

#include "core/mask/TexelBits.h"
#include "core/mask/Tile.h"
#include "core/mask/UvLayout.h"

#include <functional>

namespace mw {

constexpr std::array<glm::ivec2, 4> fourSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// With each texel's eight neighbours, as far as they lie in the tile.
TexelBits withNeighbours(const TexelBits& bits);

/// Full on the texels that `bitsOf` gives for each of the tiles. Runs on all cores.
Coverage coverageOf(Tiling tiling, const std::vector<int>& tiles,
                    const std::function<TexelBits(int tile)>& bitsOf);

/// The tile's texels that have any coverage.
TexelBits coveredTexels(const Coverage& coverage, int tile);
/// How many island texels have any.
qint64 coveredCount(const Coverage& coverage, const UvLayout& layout);

/// The materials with any weight inside the islands. Paint outside them means nothing.
std::vector<MaterialId> materialsOnSurface(const Paint& paint, const UvLayout& layout);

/// Square metres.
double areaOf(const Surface& surface, const std::vector<std::uint32_t>& triangles);

} // namespace mw
