#include "core/mask/Raster.h"

#include "core/mesh/TriangleTree.h"

#include <QVarLengthArray>

namespace mw {

glm::vec3 nearestBarycentric(const Corners& corners, glm::vec2 point)
{
    const auto lifted = [](glm::vec2 flat) { return glm::vec3(flat, 0); };
    return nearestOnTriangle(lifted(point),
                             {lifted(corners[0]), lifted(corners[1]), lifted(corners[2])});
}

float areaOnTile(const Corners& corners)
{
    using Polygon = QVarLengthArray<glm::vec2, 8>;
    Polygon polygon(corners.begin(), corners.end());
    for (int side = 0; side < 4; ++side) {
        const auto depth = [&](glm::vec2 point) {
            return side < 2 ? point[side] : tileSide - point[side - 2];
        };
        if (std::ranges::all_of(corners, [&](glm::vec2 point) { return depth(point) >= 0; })) {
            continue;
        }
        Polygon kept;
        for (qsizetype index = 0; index < polygon.size(); ++index) {
            const glm::vec2 a = polygon[index];
            const glm::vec2 b = polygon[(index + 1) % polygon.size()];
            if (depth(a) >= 0) {
                kept.push_back(a);
            }
            if ((depth(a) >= 0) != (depth(b) >= 0)) {
                kept.push_back(glm::mix(a, b, depth(a) / (depth(a) - depth(b))));
            }
        }
        polygon = kept;
    }
    float area = 0;
    for (qsizetype index = 2; index < polygon.size(); ++index) {
        area += signedArea({polygon[0], polygon[index - 1], polygon[index]});
    }
    return std::abs(area);
}

} // namespace mw
