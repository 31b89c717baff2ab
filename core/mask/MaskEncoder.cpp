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
    const std::span planes(known.planes.data(), size_t(known.planes.size()));
    if (type == MaskType::Blend) {
        auto [first, second, share] = heaviestTwo(planes, known.fallback);
        return {std::move(first), std::move(second), std::move(share)};
    }
    return {heaviest(planes, known.fallback)};
}

} // namespace mw
