#pragma once

#include "core/document/TextureSet.h"

namespace mw {

/// Counts the tiles on whose island texels each material has any weight. The null id counts those
/// with any remainder.
class MaterialCensus {
public:
    /// `step` is 1 for a tile that arrives, -1 for one that goes.
    void count(const Tile* tile, int index, const UvLayout& layout, int step);
    bool has(const MaterialId& material) const;

private:
    std::map<MaterialId, int> m_tiles;
};

struct SplatChannels {
    std::vector<MaterialId> channels; ///< Null where free; empty unless the type is a splat.
    std::vector<MaterialId> overflow;
};

/// The set's own channels stay put. Other materials in use take the free ones in slice order, and
/// then those of materials no longer in use.
SplatChannels assignChannels(const TextureSet& set, const Library& library,
                             const MaterialCensus& census);

/// Writes the channels that a splat set has now into it, so that no later edit shifts them.
void pinChannels(TextureSet& set, const Library& library);

/// The set's fallback, or the library's default if the library has lost it.
MaterialId fallbackOf(const TextureSet& set, const Library& library);

} // namespace mw
