#pragma once

#include "core/mask/Tile.h"

namespace mw {

struct TextureSet;
class UvLayout;

/// The four texels about a UV, with bilinear shares that sum to 256. Texels outside the islands
/// hold no meaningful paint, so they get no share.
struct Footprint {
    Footprint(const UvLayout& layout, glm::vec2 uv);

    std::array<int, 4> tiles;
    std::array<int, 4> offsets;
    std::array<int, 4> shares;
};

/// The source tile that was last sampled, which needs no filtering if every layer is flat there.
struct FlatSpot {
    const TextureSet* set = nullptr;
    int tile = -1;
    bool isFlat = false;
    std::vector<const Tile*> tiles; ///< For each layer.

    /// Whether all four texels about `uv` are on one such tile.
    bool holds(const TextureSet& source, glm::vec2 uv);
};

/// Makes one tile of a layer, a texel at a time.
class TileBuilder {
public:
    /// Each texel may be set once.
    void sample(int offset, const Paint& source, const Footprint& footprint);
    void copy(int offset, const Tile& source);

    /// Where all `texelCount` texels that matter came out alike, the whole tile is flat.
    TilePointer finish(int texelCount) const;

private:
    struct Weights {
        MaterialId material;
        std::shared_ptr<Plane> plane;
        int fullTexels = 0;
    };

    void put(int offset, const MaterialId& material, int weight);

    std::vector<Weights> m_weights;
};

} // namespace mw
