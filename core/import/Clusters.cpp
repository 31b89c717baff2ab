#include "core/import/Clusters.h"

#include <algorithm>

namespace mw {
namespace {

float squaredDistance(glm::vec4 a, glm::vec4 b)
{
    return glm::dot(a - b, a - b);
}

void refine(const std::vector<WeightedPoint>& points, std::vector<glm::vec4>& centres, int rounds)
{
    for (int round = 0; round < rounds; ++round) {
        std::vector<WeightedPoint> sums(centres.size());
        for (const auto& [point, weight] : points) {
            WeightedPoint& sum = sums[nearestCentre(centres, point)];
            sum.point += weight * point;
            sum.weight += weight;
        }
        for (size_t centre = 0; centre < centres.size(); ++centre) {
            if (sums[centre].weight > 0) {
                centres[centre] = sums[centre].point / sums[centre].weight;
            }
        }
    }
}

} // namespace

size_t nearestCentre(const std::vector<glm::vec4>& centres, glm::vec4 point)
{
    const auto away = [&](glm::vec4 centre) { return squaredDistance(centre, point); };
    return size_t(std::ranges::min_element(centres, {}, away) - centres.begin());
}

std::vector<glm::vec4> clusterCentres(const std::vector<WeightedPoint>& points, int count,
                                      float closeEnough)
{
    std::vector<glm::vec4> centres(1, glm::vec4(0));
    refine(points, centres, 1);
    // Each new centre is the candidate that would take away the most error.
    const size_t stride = points.size() / 64 + 1;
    while (std::ssize(centres) < count) {
        std::vector<float> errors;
        for (const WeightedPoint& each : points) {
            errors.push_back(
                squaredDistance(each.point, centres[nearestCentre(centres, each.point)]));
        }
        WeightedPoint best;
        for (size_t at = centres.size() % stride; at < points.size(); at += stride) {
            WeightedPoint candidate{points[at].point};
            for (size_t other = 0; other < points.size(); ++other) {
                candidate.weight +=
                    points[other].weight *
                    std::max(errors[other] - squaredDistance(points[other].point, candidate.point),
                             0.0f);
            }
            if (errors[at] > closeEnough * closeEnough && candidate.weight > best.weight) {
                best = candidate;
            }
        }
        if (best.weight == 0) {
            break;
        }
        centres.push_back(best.point);
        refine(points, centres, 4);
    }
    return centres;
}

} // namespace mw
