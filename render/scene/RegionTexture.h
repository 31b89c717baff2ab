#pragma once

#include "core/paint/Region.h"
#include "render/gl/Objects.h"

namespace mw {

/// A region on the device, as sparse as it is in memory: a table with an entry for each tile, and
/// a pool of the planes that are not flat. Region.frag reads them.
class RegionTexture {
public:
    /// Uploads the tiles that differ from the last call's.
    void update(const Region& region);
    void bind(GLuint tableUnit, GLuint poolUnit) const;

private:
    void layOut(const Region& region);
    void store(int& entry, const Plane* plane);
    void growPool();

    Region m_region;
    /// For each set, where its tiles start and its size in texels (0 if it is not in the region).
    /// Then for each tile, its flat value, or 256 plus its slot in the pool.
    std::vector<int> m_table;
    std::vector<int> m_freeSlots;
    int m_slotCount = 0;
    gl::Buffer m_tableBuffer;
    gl::Buffer m_poolBuffer;
    gl::Texture m_tableTexture;
    gl::Texture m_poolTexture;
};

} // namespace mw
