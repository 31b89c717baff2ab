#include "core/review/Texels.h"

#include "core/document/SplatChannels.h"
#include "core/mask/GridEdits.h"
#include "core/mask/PlaneMath.h"

namespace mw {

TexelBits withNeighbours(const TexelBits& bits)
{
    TexelBits result;
    for (size_t y = 0; y < tileSide; ++y) {
        const std::uint64_t columns =
            bits[y == 0 ? y : y - 1] | bits[y] | bits[std::min<size_t>(y + 1, tileSide - 1)];
        result[y] = columns | columns << 1 | columns >> 1;
    }
    return result;
}

Coverage coverageOf(Tiling tiling, const std::vector<int>& tiles,
                    const std::function<TexelBits(int tile)>& bitsOf)
{
    Coverage coverage(tiling);
    remake(coverage, tiles, [&](int tile) { return orNull(planeOf(bitsOf(tile))); });
    return coverage;
}

TexelBits coveredTexels(const Coverage& coverage, int tile)
{
    const Plane* plane = coverage.at(tile);
    return plane ? ~texelsEqualTo(*plane, 0) : TexelBits{};
}

qint64 coveredCount(const Coverage& coverage, const UvLayout& layout)
{
    qint64 count = 0;
    for (const int tile : coverage.occupied()) {
        count += texelCount(coveredTexels(coverage, tile) & layout.islandTexels(tile));
    }
    return count;
}

std::vector<MaterialId> materialsOnSurface(const Paint& paint, const UvLayout& layout)
{
    MaterialCensus census;
    for (const int tile : paint.occupied()) {
        census.count(paint.at(tile), tile, layout, 1);
    }
    std::vector<MaterialId> materials = materialsIn(paint);
    std::erase_if(materials, [&](const MaterialId& material) { return !census.has(material); });
    return materials;
}

double areaOf(const Surface& surface, const std::vector<std::uint32_t>& triangles)
{
    double area = 0;
    for (const std::uint32_t triangle : triangles) {
        area += surface.area(triangle);
    }
    return area;
}

} // namespace mw
