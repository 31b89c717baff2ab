#include "core/mask/Raster.h"

#include <QVarLengthArray>

namespace mw {

glm::vec3 nearestBarycentric(const Corners& corners, glm::vec2 point)
{
    const float area = signedArea(corners);
    if (area != 0) {
        const float b = signedArea({corners[0], point, corners[2]}) / area;
        const float c = signedArea({corners[0], corners[1], point}) / area;
        if (b >= 0 && c >= 0 && b + c <= 1) {
            return {1 - b - c, b, c};
        }
    }
    glm::vec3 nearest(1, 0, 0);
    float least = std::numeric_limits<float>::max();
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const glm::vec2 edge = corners[size_t(to)] - corners[size_t(from)];
        const glm::vec2 offset = point - corners[size_t(from)];
        const float along =
            std::clamp(glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-20f), 0.0f, 1.0f);
        const glm::vec2 gap = offset - edge * along;
        if (glm::dot(gap, gap) < least) {
            least = glm::dot(gap, gap);
            nearest = glm::vec3(0);
            nearest[from] = 1 - along;
            nearest[to] = along;
        }
    }
    return nearest;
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
