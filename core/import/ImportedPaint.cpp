#include "core/import/ImportedPaint.h"

#include "core/base/Parallel.h"

#include <cmath>
#include <cstring>

namespace mw {
namespace {

struct Tap {
    int at = 0;
    float weight = 1;
};
using Taps = std::vector<Tap>;

/// For each texel along one side of the mask, the source texels behind it: a tent when enlarging,
/// a box when reducing.
std::vector<Taps> tapsFor(int sourceSide, int side)
{
    const float step = float(sourceSide) / float(side);
    const float reach = (std::max(step, 1.0f) + 1) / 2;
    std::vector<Taps> all(static_cast<size_t>(side));
    for (int texel = 0; texel < side; ++texel) {
        const float centre = (float(texel) + 0.5f) * step - 0.5f;
        for (int at = int(std::floor(centre - reach)) + 1; float(at) < centre + reach; ++at) {
            const float overlap = std::min(reach - std::abs(float(at) - centre), 1.0f);
            all[size_t(texel)].push_back(
                {std::clamp(at, 0, sourceSide - 1), overlap / std::max(step, 1.0f)});
        }
    }
    return all;
}

/// The weights of the materials at one texel of the mask, 0..255. The null id has a share too.
class Mixture {
public:
    struct Part {
        MaterialId material;
        float weight = 0;
    };

    Mixture(MaskType coding, const ImportMapping& mapping) : m_coding(coding), m_mapping(mapping) {}

    void clear() { m_parts.clear(); }

    void add(const std::uint8_t* texel, float amount)
    {
        if (m_coding == MaskType::Index) {
            addValue(texel[0], 255 * amount);
        } else if (m_coding == MaskType::Blend) {
            const int second = texel[2] == 128 ? 127 : texel[2]; // An even blend goes to the first.
            addValue(texel[0], float(255 - second) * amount);
            addValue(texel[1], float(second) * amount);
        } else {
            addSplat(texel, amount);
        }
    }

    /// Whole weights that sum to no more than 255, the heaviest first.
    std::span<const Part> rounded()
    {
        std::ranges::sort(m_parts, [](const Part& a, const Part& b) {
            return a.weight != b.weight ? a.weight > b.weight : a.material < b.material;
        });
        float left = 255;
        for (Part& part : m_parts) {
            part.weight =
                m_coding == MaskType::Index ? left : std::min(std::round(part.weight), left);
            left -= part.weight;
        }
        return {m_parts.data(), size_t(m_parts.size())};
    }

private:
    MaterialId materialOf(size_t value) const
    {
        return value < m_mapping.size() ? m_mapping[value] : MaterialId();
    }

    void addValue(size_t value, float weight)
    {
        const MaterialId material = materialOf(value);
        const auto found = std::ranges::find(m_parts, material, &Part::material);
        if (found == m_parts.end()) {
            m_parts.push_back({material, weight});
        } else {
            found->weight += weight;
        }
    }

    void addSplat(const std::uint8_t* texel, float amount)
    {
        std::array<int, 5> weights = {texel[0], texel[1], texel[2], texel[3], 0};
        if (m_coding == MaskType::Splat5) {
            weights[4] = 255 - texel[3];
            for (size_t channel = 0; channel < 3; ++channel) {
                weights[channel] = std::max(weights[channel] - weights[4], 0);
            }
            weights[3] = std::max(255 - weights[0] - weights[1] - weights[2] - weights[4], 0);
        }
        // A channel with no material takes no share, so an unused opaque alpha does no harm.
        int sum = 0;
        for (size_t channel = 0; channel < weights.size(); ++channel) {
            weights[channel] = materialOf(channel).isNull() ? 0 : weights[channel];
            sum += weights[channel];
        }
        const float scale = amount * 255 / float(std::max(sum, 255));
        for (size_t channel = 0; channel < weights.size(); ++channel) {
            if (weights[channel] > 0) {
                addValue(channel, float(weights[channel]) * scale);
            }
        }
    }

    MaskType m_coding;
    const ImportMapping& m_mapping;
    QVarLengthArray<Part, 8> m_parts;
};

/// Whether all the source texels under these taps, which run in order, are the same.
bool isEven(const Picture& picture, std::span<const Taps> across, std::span<const Taps> down)
{
    const auto stride = size_t(picture.channels());
    const size_t left = size_t(across.front().front().at) * stride;
    const size_t bytes = size_t(across.back().back().at + 1) * stride - left;
    const std::uint8_t* first = picture.row(down.front().front().at) + left;
    bool same = std::memcmp(first, first + stride, bytes - stride) == 0;
    for (int y = down.front().front().at + 1; same && y <= down.back().back().at; ++y) {
        same = std::memcmp(first, picture.row(y) + left, bytes) == 0;
    }
    return same;
}

bool isSameTexel(const std::uint8_t* a, const std::uint8_t* b, int channels)
{
    return *a == *b && (channels == 1 || std::equal(a, a + channels, b));
}

TilePointer importedTile(const Picture& picture, Mixture mixture, std::span<const Taps> across,
                         std::span<const Taps> down)
{
    const auto texelAt = [&](int x, int y) {
        return picture.row(y) + std::ptrdiff_t(x) * picture.channels();
    };
    Tile tile;
    if (isEven(picture, across, down)) {
        mixture.add(texelAt(across.front().front().at, down.front().front().at), 1);
        for (const auto& [material, weight] : mixture.rounded()) {
            if (!material.isNull()) {
                tile.planes.push_back({material, flatPlane(std::uint8_t(weight))});
            }
        }
        return makeTile(std::move(tile));
    }

    QVarLengthArray<std::pair<MaterialId, std::shared_ptr<Plane>>, 8> planes;
    const auto planeOf = [&](const MaterialId& material) -> Plane& {
        for (const auto& [owner, plane] : planes) {
            if (owner == material) {
                return *plane;
            }
        }
        return *planes.emplace_back(material, std::make_shared<Plane>()).second;
    };
    // Most texels lie wholly on the same source value as the one before, and take its weights.
    const std::uint8_t* lastValue = nullptr;
    QVarLengthArray<std::pair<Plane*, std::uint8_t>, 8> weights;
    for (int offset = 0; offset < tileArea; ++offset) {
        const Taps& rows = down[size_t(offset / tileSide)];
        const Taps& columns = across[size_t(offset % tileSide)];
        const std::uint8_t* value =
            rows.size() * columns.size() == 1 || isEven(picture, {&columns, 1}, {&rows, 1})
                ? texelAt(columns.front().at, rows.front().at)
                : nullptr;
        if (!value || !lastValue || !isSameTexel(value, lastValue, picture.channels())) {
            mixture.clear();
            for (const Tap& row : rows) {
                for (const Tap& column : columns) {
                    mixture.add(texelAt(column.at, row.at), column.weight * row.weight);
                }
            }
            weights.clear();
            for (const auto& [material, weight] : mixture.rounded()) {
                weights.emplace_back(&planeOf(material), std::uint8_t(weight));
            }
        }
        lastValue = value;
        for (const auto& [plane, weight] : weights) {
            (*plane)[offset] = weight;
        }
    }
    for (const auto& [material, plane] : planes) {
        if (!material.isNull()) {
            tile.planes.push_back({material, plane});
        }
    }
    return makeTile(std::move(tile));
}

} // namespace

Paint importedPaint(const Picture& picture, MaskType coding, const ImportMapping& mapping,
                    Tiling tiling)
{
    const std::vector<Taps> across = tapsFor(picture.width(), tiling.size);
    const std::vector<Taps> down = tapsFor(picture.height(), tiling.size);
    std::vector<Paint::Change> tiles(size_t(tiling.tileCount()));
    parallelFor(tiling.tileCount(), [&](int tile) {
        const glm::uvec2 origin = tiling.originOf(tile);
        tiles[size_t(tile)] = {tile, importedTile(picture, {coding, mapping},
                                                  {&across[origin.x], tileSide},
                                                  {&down[origin.y], tileSide})};
    });
    Paint paint(tiling);
    paint.assign(std::move(tiles));
    return paint;
}

} // namespace mw
