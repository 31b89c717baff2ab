#include "core/mesh/reader/Triangulate.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace mw {

void triangulate(std::span<const glm::vec3> corners, std::vector<glm::uvec3>& triangles)
{
    // Clipping ears takes cubic time at worst; a polygon larger than this is taken as convex.
    constexpr size_t largestConcave = 1024;
    triangles.clear();
    glm::vec3 normal(0);
    for (size_t corner = 1; corner + 1 < corners.size(); ++corner) {
        normal += glm::cross(corners[corner] - corners[0], corners[corner + 1] - corners[0]);
    }
    const auto turn = [&](unsigned a, unsigned b, unsigned c) {
        return glm::dot(normal, glm::cross(corners[b] - corners[a], corners[c] - corners[a]));
    };

    QVarLengthArray<unsigned, 8> left(qsizetype(corners.size()));
    std::iota(left.begin(), left.end(), 0U);
    const auto earAt = [&](qsizetype tip) {
        return glm::uvec3(left[tip - 1], left[tip % left.size()], left[(tip + 1) % left.size()]);
    };
    const auto isEar = [&](glm::uvec3 ear) {
        return turn(ear.x, ear.y, ear.z) > 0 && std::ranges::none_of(left, [&](unsigned other) {
                   return turn(ear.x, ear.y, other) > 0 && turn(ear.y, ear.z, other) > 0 &&
                          turn(ear.z, ear.x, other) >= 0;
               });
    };
    while (left.size() > 3 && corners.size() <= largestConcave) {
        qsizetype tip = 1;
        while (tip <= left.size() && !isEar(earAt(tip))) {
            ++tip;
        }
        if (tip > left.size()) {
            break;
        }
        triangles.push_back(earAt(tip));
        left.remove(tip % left.size());
    }
    for (qsizetype corner = 1; corner + 1 < left.size(); ++corner) {
        triangles.emplace_back(left[0], left[corner], left[corner + 1]);
    }
}

} // namespace mw
