#include "core/image/Resample.h"

#include "core/base/Parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mw {
namespace {

/// The source texels behind one target texel. They may lie beyond either edge.
struct Taps {
    int first = 0;
    std::vector<float> weights;

    int end() const { return first + int(weights.size()); }
};

float catmullRom(float distance)
{
    const float x = std::abs(distance);
    return x < 1 ? (1.5f * x - 2.5f) * x * x + 1 : x < 2 ? ((2.5f - 0.5f * x) * x - 4) * x + 2 : 0;
}

std::vector<Taps> tapsFor(int sourceSide, int targetSide)
{
    const double step = double(sourceSide) / targetSide;
    const double stretch = std::max(step, 1.0);
    const double reach = sourceSide == targetSide ? 0 : 2 * stretch;
    std::vector<Taps> all(static_cast<size_t>(targetSide));
    for (int target = 0; target < targetSide; ++target) {
        const double centre = (target + 0.5) * step - 0.5;
        Taps& taps = all[size_t(target)];
        taps.first = int(std::ceil(centre - reach));
        for (int source = taps.first; source <= centre + reach; ++source) {
            taps.weights.push_back(catmullRom(float((source - centre) / stretch)));
        }
        const float sum = std::reduce(taps.weights.begin(), taps.weights.end());
        for (float& weight : taps.weights) {
            weight /= sum;
        }
    }
    return all;
}

int wrapped(int index, int count)
{
    return (index % count + count) % count;
}

} // namespace

FloatImage resampleTile(const Picture& picture, int side,
                        const std::function<void(std::span<glm::vec4>)>& prepare)
{
    const std::vector<Taps> across = tapsFor(picture.width(), side);
    const std::vector<Taps> down = tapsFor(picture.height(), side);
    const int width = picture.width();
    const int before = -across.front().first;
    FloatImage result(side, side);

    // Each source row is narrowed once, then added to the rows of the band that it reaches.
    constexpr int bandRows = 64;
    parallelFor((side + bandRows - 1) / bandRows, [&](int band) {
        const int top = band * bandRows;
        const int bottom = std::min(top + bandRows, side);
        std::vector<glm::vec4> padded(size_t(before + across.back().end()));
        std::vector<glm::vec4> narrowed(across.size());
        glm::vec4* row = padded.data() + before;
        for (int y = down[size_t(top)].first; y < down[size_t(bottom - 1)].end(); ++y) {
            picture.read(0, wrapped(y, picture.height()), width, row);
            prepare({row, size_t(width)});
            for (int x = -before; x < 0; ++x) {
                row[x] = row[wrapped(x, width)];
            }
            for (int x = width; x < across.back().end(); ++x) {
                row[x] = row[x % width];
            }
            std::ranges::transform(across, narrowed.begin(), [&](const Taps& taps) {
                return std::inner_product(taps.weights.begin(), taps.weights.end(),
                                          row + taps.first, glm::vec4(0));
            });
            for (int target = top; target < bottom; ++target) {
                const Taps& taps = down[size_t(target)];
                if (y >= taps.first && y < taps.end()) {
                    const float weight = taps.weights[size_t(y - taps.first)];
                    for (int x = 0; x < side; ++x) {
                        result.at(x, target) += weight * narrowed[size_t(x)];
                    }
                }
            }
        }
    });
    return result;
}

FloatImage halved(const FloatImage& image)
{
    FloatImage half(image.width / 2, image.height / 2);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            half.at(x, y) = (image.at(2 * x, 2 * y) + image.at(2 * x + 1, 2 * y) +
                             image.at(2 * x, 2 * y + 1) + image.at(2 * x + 1, 2 * y + 1)) /
                            4.0f;
        }
    }
    return half;
}

} // namespace mw
