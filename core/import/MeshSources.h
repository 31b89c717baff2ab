#pragma once

#include "core/import/ImportSource.h"
#include "core/mesh/Surface.h"

namespace mw {

// Each covers one set, or every active set if `set` is -1, and throws Error.

/// A value for each mesh material in those sets, named after it.
ImportSource meshMaterialSource(const Character& character, int set = -1);

/// A value for each vertex colour; the first are the `wanted` ones, as near as the mesh has them.
/// Between vertices of different colours a texel takes one of them, never a mix.
ImportSource vertexColorSource(const Character& character, int set = -1,
                               const std::vector<glm::u8vec3>& wanted = {});

/// The active sets among those meant.
std::vector<int> setsMeant(const Character& character, int set);

/// Labels each set's texels from the surface. `ofTriangle` has a label for each triangle, or
/// noLabel where `ofPoint` must be asked, from any thread, texel by texel.
std::map<int, Picture>
labelSurface(const Character& character, int set, const std::vector<std::uint8_t>& ofTriangle,
             const std::function<std::uint8_t(const SurfacePoint&)>& ofPoint = {});

} // namespace mw
