#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace mw {

struct WeightedPoint {
    glm::vec4 point{0};
    float weight = 0;
};

/// The centres of up to `count` groups, by k-means. There are fewer if the points left over all lie
/// within `closeEnough` of a centre. The same points always give the same centres.
std::vector<glm::vec4> clusterCentres(const std::vector<WeightedPoint>& points, int count,
                                      float closeEnough);

size_t nearestCentre(const std::vector<glm::vec4>& centres, glm::vec4 point);

} // namespace mw
