#include "core/transfer/UvIndex.h"

namespace mw {
namespace {

constexpr float cellSide = 2e-4f;

glm::ivec2 cellOf(glm::vec2 uv)
{
    return glm::floor(uv / cellSide);
}

std::uint64_t keyOf(glm::ivec2 cell)
{
    return std::uint64_t(std::uint32_t(cell.y)) << 32 | std::uint32_t(cell.x);
}

} // namespace

UvIndex::UvIndex(const Surface& surface) : m_surface(surface)
{
    const Mesh& mesh = surface.mesh();
    std::vector<bool> seen(mesh.positions.size());
    for (std::uint32_t corner = 0; corner < mesh.triangles.size() * 3; ++corner) {
        const std::uint32_t vertex = mesh.triangles[corner / 3][int(corner % 3)];
        if (!seen[vertex]) {
            seen[vertex] = true;
            m_entries.push_back({keyOf(cellOf(surface.uvs()[vertex])), vertex, corner / 3});
        }
    }
    std::ranges::sort(m_entries, {},
                      [](const Entry& entry) { return std::pair(entry.cell, entry.vertex); });
}

QVarLengthArray<UvIndex::Entry, 8> UvIndex::at(glm::vec2 uv) const
{
    constexpr int most = 64;
    QVarLengthArray<Entry, 8> found;
    const glm::ivec2 first = cellOf(uv - cellSide / 2);
    for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        for (const Entry& entry :
             std::ranges::equal_range(m_entries, keyOf(first + step), {}, &Entry::cell)) {
            if (found.size() == most) {
                return found;
            }
            if (sameUv(m_surface.uvs()[entry.vertex], uv)) {
                found.push_back(entry);
            }
        }
    }
    return found;
}

} // namespace mw
