#include "core/export/images/MaskFile.h"

#include "core/base/Files.h"
#include "core/library/SliceCode.h"

#include <cmath>
#include <cstring>

namespace mw {
namespace {

/// How many channels, from red on, hold greys that stand for slices.
int indexChannels(MaskType type)
{
    return type == MaskType::Index ? 1 : type == MaskType::Blend ? 2 : 0;
}

QByteArray recipeOfMask(const EncodedMask& mask)
{
    // Tile by tile, so that flat ones cost a byte.
    QByteArray tiles;
    for (int channel = 0; channel < channelCount(mask.type); ++channel) {
        for (int tile = 0; tile < mask.tiling().tileCount(); ++tile) {
            const Plane& plane = *mask.channels[size_t(channel)].at(tile);
            const bool isEven =
                isFlat(plane) || std::memcmp(plane.data(), plane.data() + 1, tileArea - 1) == 0;
            tiles += isEven ? '=' : '#';
            isEven ? tiles += char(plane[0]) : tiles += contentHash({plane.data(), tileArea});
        }
    }
    return recipeOf(
        {QByteArray::number(int(mask.type)), QByteArray::number(mask.sliceCount), tiles});
}

/// For each channel, what each byte stands for, as `convert` makes it from 0..1.
template <class Convert>
auto valueTables(const EncodedMask& mask, Convert convert)
{
    std::vector<std::array<decltype(convert(0.0)), 256>> tables(size_t(channelCount(mask.type)));
    for (size_t channel = 0; channel < tables.size(); ++channel) {
        for (int byte = 0; byte < 256; ++byte) {
            tables[channel][size_t(byte)] =
                convert(int(channel) < indexChannels(mask.type)
                            ? sliceMidpoint(sliceFromGrey(byte, mask.sliceCount), mask.sliceCount)
                            : byte / 255.0);
        }
    }
    return tables;
}

} // namespace

ExportImage maskImage(const EncodedMask& mask)
{
    return {recipeOfMask(mask), [mask] {
                return Rows<std::uint8_t>{
                    mask.tiling().size, mask.tiling().size, channelCount(mask.type),
                    [mask](int y, std::uint8_t* row) { mask.copyRow(y, row); }};
            }};
}

OutputFile maskFile(const QString& stem, const ExportImage& image, const EncodedMask& mask,
                    MaskFormat format)
{
    if (format == MaskFormat::Png16) {
        return {stem + ".png", recipeOf({image.recipe, "16"}), [image, mask](QIODevice& device) {
                    const auto toWord = [](double v) {
                        return std::uint16_t(std::lround(v * 65535));
                    };
                    writePng(device, widened(image.rows(), valueTables(mask, toWord)));
                }};
    }
    if (format == MaskFormat::Exr) {
        return {stem + ".exr", image.recipe, [image, mask](QIODevice& device) {
                    const auto toFloat = [](double v) { return float(v); };
                    writeExr(device, widened(image.rows(), valueTables(mask, toFloat)));
                }};
    }
    return imageFile(stem + (format == MaskFormat::Tga ? ".tga" : ".png"), image);
}

std::vector<int> slicesPicked(const BakedMask& mask, const Library& library)
{
    const EncodedMask& encoded = mask.encoded();
    std::array<bool, 256> present{};
    for (int channel = 0; channel < indexChannels(encoded.type); ++channel) {
        for (int tile = 0; tile < encoded.tiling().tileCount(); ++tile) {
            const Plane& plane = *encoded.channels[size_t(channel)].at(tile);
            for (const std::uint8_t grey :
                 std::span(plane.values).first(isFlat(plane) ? 1 : tileArea)) {
                present[grey] = true;
            }
        }
    }
    std::set<int> slices;
    for (int grey = 0; grey < 256; ++grey) {
        if (present[size_t(grey)]) {
            slices.insert(sliceFromGrey(grey, encoded.sliceCount));
        }
    }
    for (const MaterialId& material : mask.channels()) {
        slices.insert(library.sliceOf(material));
    }
    slices.erase(-1);
    return {slices.begin(), slices.end()};
}

} // namespace mw
