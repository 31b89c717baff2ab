#include "core/mask/MaskEncoder.h"

#include "core/mask/PlaneMath.h"

namespace mw {
namespace {

/// The tile's known materials and the fallback, in order of id, labelled with their greys.
struct GreyPlanes {
    QVarLengthArray<LabelledPlane, 8> planes;
    size_t fallback = 0;

    GreyPlanes(const MaskEncoder& encoder, const Tile* tile)
    {
        bool hasFallback = false;
        for (qsizetype index = 0; tile && index < tile->planes.size(); ++index) {
            const auto& [material, weights] = tile->planes[index];
            if (const auto grey = encoder.greys.constFind(material); grey != encoder.greys.end()) {
                planes.push_back({weights.get(), *grey});
                fallback += material < encoder.fallback ? 1 : 0;
                hasFallback = hasFallback || material == encoder.fallback;
            }
        }
        if (!hasFallback) {
            planes.insert(qsizetype(fallback),
                          {flatPlane(0).get(), encoder.greys.value(encoder.fallback, 128)});
        }
    }
};

MaskEncoder::Channels encodeBlend(const GreyPlanes& greys, bool isEven)
{
    const std::array result{newPlane(), newPlane(), newPlane()};
    for (int offset = 0; offset < (isEven ? 1 : tileArea); ++offset) {
        int remainder = 255;
        for (const LabelledPlane& plane : greys.planes) {
            remainder -= (*plane.weights)[offset];
        }
        glm::ivec2 first(0); // Weight and grey.
        glm::ivec2 second(0);
        for (qsizetype index = 0; index < greys.planes.size(); ++index) {
            const auto& [weights, grey] = greys.planes[index];
            const int weight =
                (*weights)[offset] + (size_t(index) == greys.fallback ? remainder : 0);
            if (weight > first.x) {
                second = std::exchange(first, {weight, grey});
            } else if (weight > second.x) {
                second = {weight, grey};
            }
        }
        const int both = first.x + second.x;
        (*result[0])[offset] = std::uint8_t(first.y);
        (*result[1])[offset] = std::uint8_t(second.x == 0 ? first.y : second.y);
        (*result[2])[offset] = std::uint8_t((255 * second.x + both / 2) / both);
    }
    const auto finish = [&](size_t channel) {
        return isEven ? flatPlane((*result[channel])[0]) : collapsed(result[channel]);
    };
    return {finish(0), finish(1), finish(2)};
}

MaskEncoder::Channels encodeSplat(const MaskEncoder& encoder, const Tile* tile)
{
    std::array<PlanePointer, 5> weights;
    weights.fill(flatPlane(0));
    const auto channelOf = [&](const MaterialId& material) {
        return size_t(std::ranges::find(encoder.channels, material) - encoder.channels.begin());
    };
    for (qsizetype index = 0; tile && index < tile->planes.size(); ++index) {
        if (const size_t channel = channelOf(tile->planes[index].material);
            channel < encoder.channels.size()) {
            weights[channel] = tile->planes[index].weights;
        }
    }
    if (encoder.type == MaskType::Splat4) {
        return {weights[0], weights[1], weights[2], weights[3]};
    }
    if (const size_t channel = channelOf(encoder.fallback); channel < weights.size()) {
        PlanePointer remainder = flatPlane(255);
        for (const PlanePointer& plane : weights) {
            remainder = difference(remainder, plane);
        }
        weights[channel] = sum(weights[channel], remainder);
    }
    return {sum(weights[0], weights[4]), sum(weights[1], weights[4]), sum(weights[2], weights[4]),
            inverted(weights[4])};
}

} // namespace

MaskEncoder::Channels MaskEncoder::encode(const Tile* tile) const
{
    if (splatCapacity(type) > 0) {
        return encodeSplat(*this, tile);
    }
    const GreyPlanes known(*this, tile);
    if (type == MaskType::Blend) {
        return encodeBlend(known, !tile || tile->isFlat());
    }
    return {heaviest({known.planes.data(), size_t(known.planes.size())}, known.fallback)};
}

} // namespace mw
