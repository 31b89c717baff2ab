#include "render/scene/RegionTexture.h"

#include "core/base/Limits.h"

namespace mw {
namespace {

constexpr int firstSlot = 256;

bool haveSameShape(const Region& a, const Region& b)
{
    return std::ranges::equal(a, b, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.tiling() == other.second.tiling();
    });
}

} // namespace

void RegionTexture::update(const Region& region)
{
    if (!m_table.empty() && region == m_region) {
        return;
    }
    if (m_table.empty() || !haveSameShape(region, m_region)) {
        layOut(region);
    }
    for (const auto& [set, coverage] : region) {
        const int start = m_table[size_t(set) * 2];
        for (const int tile : coverage.differences(m_region.at(set))) {
            store(m_table[size_t(start) + size_t(tile)], coverage.at(tile));
        }
    }
    m_region = region;
    m_tableBuffer = gl::makeBuffer(m_table);
    m_tableTexture = gl::makeBufferTexture(GL_R32I, m_tableBuffer);
}

void RegionTexture::layOut(const Region& region)
{
    *this = {};
    m_table.resize(size_t(limits::textureSets) * 2);
    for (const auto& [set, coverage] : region) {
        m_table[size_t(set) * 2] = int(m_table.size());
        m_table[size_t(set) * 2 + 1] = coverage.tiling().size;
        m_table.resize(m_table.size() + size_t(coverage.tiling().tileCount()));
        m_region[set] = Coverage(coverage.tiling());
    }
    growPool();
}

void RegionTexture::store(int& entry, const Plane* plane)
{
    if (entry >= firstSlot) {
        m_freeSlots.push_back(entry - firstSlot);
    }
    if (!plane || isFlat(*plane)) {
        entry = plane ? (*plane)[0] : 0;
        return;
    }
    if (m_freeSlots.empty()) {
        growPool();
    }
    glNamedBufferSubData(m_poolBuffer, GLintptr(m_freeSlots.back()) * tileArea, tileArea,
                         plane->data());
    entry = firstSlot + m_freeSlots.back();
    m_freeSlots.pop_back();
}

void RegionTexture::growPool()
{
    const int count = std::max(m_slotCount * 2, 64);
    gl::Buffer larger = gl::makeBuffer(size_t(count) * tileArea);
    if (m_slotCount > 0) {
        glCopyNamedBufferSubData(m_poolBuffer, larger, 0, 0, GLsizeiptr(m_slotCount) * tileArea);
    }
    m_poolBuffer = std::move(larger);
    m_poolTexture = gl::makeBufferTexture(GL_R8, m_poolBuffer);
    while (m_slotCount < count) {
        m_freeSlots.push_back(m_slotCount++);
    }
}

void RegionTexture::bind(GLuint tableUnit, GLuint poolUnit) const
{
    glBindTextureUnit(tableUnit, m_tableTexture);
    glBindTextureUnit(poolUnit, m_poolTexture);
}

} // namespace mw
