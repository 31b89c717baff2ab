#include "core/import/MaskImage.h"

#include "core/base/Error.h"
#include "core/import/EdgeResolver.h"
#include "core/import/FlatColors.h"
#include "core/library/MapNames.h"
#include "core/library/SliceCode.h"

#include <cmath>

namespace mw {
namespace {

std::vector<ImportValue> bucketValues(const GreyScheme& scheme)
{
    std::vector<ImportValue> values;
    for (int bucket = 0; bucket < scheme.count; ++bucket) {
        const int grey = scheme.spacing == Spacing::Midpoint
                             ? sliceGrey(bucket, scheme.count)
                             : int(std::lround(scheme.levelOf(bucket)));
        values.push_back({Text::tr("Grey %1").arg(grey), glm::u8vec3(std::uint8_t(grey))});
    }
    return values;
}

std::span<Rgba8> texelsOf(Picture& rgba)
{
    return {reinterpret_cast<Rgba8*>(rgba.row(0)), size_t(rgba.width()) * size_t(rgba.height())};
}

/// The share of a grid of texels on the islands that pass the test.
template <class Test>
double shareOf(const Picture& picture, const GreyImage& islands, const Test& test)
{
    const int stride = std::max(std::max(picture.width(), picture.height()) / 512, 1);
    double passed = 0;
    double all = 0;
    for (int y = 0; y < picture.height(); y += stride) {
        for (int x = 0; x < picture.width(); x += stride) {
            Rgba8 texel;
            picture.read(x, y, 1, &texel);
            all += islands.at(x, y);
            passed += islands.at(x, y) != 0 && test(glm::ivec4(texel)) ? 1 : 0;
        }
    }
    return passed / std::max(all, 1.0);
}

} // namespace

MaskImage::MaskImage(const QString& path, const Character& character, int set)
    : m_path(path),
      m_set(set),
      m_picture(readPicture(path)),
      m_islands(islandsOn(m_picture, *character.sets[size_t(set)].layout))
{
}

const GreyLevels& MaskImage::red() const
{
    return *m_red.get(
        [&] { return std::make_unique<GreyLevels>(channelOf(m_picture, 0), m_islands); });
}

bool MaskImage::usesAlpha() const
{
    return shareOf(m_picture, m_islands, [](glm::ivec4 texel) { return texel.a < 255; }) > 0;
}

ImportMapping MaskImage::usualMapping(ImageKind kind, const Character& character,
                                      const Library& library) const
{
    ImportMapping mapping = character.sets[size_t(m_set)].channels;
    if (kind <= ImageKind::Blend || mapping.empty()) {
        mapping.clear();
        std::ranges::transform(library.materials, std::back_inserter(mapping), &Material::id);
    }
    if (kind == ImageKind::Splat4 && !usesAlpha()) {
        mapping.resize(3);
    }
    return mapping;
}

ImageKind MaskImage::likeliestKind() const
{
    const auto mostly = [&](double share, const auto& test) {
        return shareOf(m_picture, m_islands, test) >= share;
    };
    const auto sum = [](glm::ivec4 texel) { return texel.r + texel.g + texel.b; };
    if (usesAlpha()) {
        if (mostly(0.98, [&](glm::ivec4 texel) { return sum(texel) + texel.a <= 258; })) {
            return ImageKind::Splat4;
        }
        // The fifth weight is added to each colour, so what is transparent is white.
        if (mostly(0.98, [&](glm::ivec4 texel) {
                const int fifth = 255 - texel.a;
                return std::min({texel.r, texel.g, texel.b}) >= fifth - 2 &&
                       sum(texel) - 2 * fifth <= 258;
            })) {
            return ImageKind::Splat5;
        }
    }
    if (mostly(0.995, [](glm::ivec4 texel) {
            return std::abs(texel.r - texel.g) + std::abs(texel.r - texel.b) <= 6;
        })) {
        return ImageKind::Index;
    }
    if (mostly(0.98, [](glm::ivec4 texel) {
            return texel.r > 0 && texel.r < 255 && texel.b <= 128 &&
                   (texel.b > 0) == (texel.r != texel.g);
        })) {
        return ImageKind::Blend;
    }
    return mostly(0.995, [&](glm::ivec4 texel) { return sum(texel) <= 258; }) &&
                   mostly(0.9,
                          [&](glm::ivec4 texel) { return sum(texel) >= 252 || sum(texel) == 0; })
               ? ImageKind::Splat5
               : ImageKind::Colors;
}

int MaskImage::likeliestCount(int preferred) const
{
    return red().fit(preferred) ? preferred
                                : red().likeliest().value_or(GreyScheme{preferred}).count;
}

GreyScheme MaskImage::schemeFor(int count) const
{
    if (const auto scheme = red().fit(count)) {
        return *scheme;
    }
    constexpr size_t mostListed = 8;
    QStringList levels;
    for (const int level : red().flatLevels()) {
        levels.push_back(QString::number(level));
    }
    const QString listed =
        levels.mid(0, mostListed).join(", ") + (levels.size() > qsizetype(mostListed) ? ", …" : "");
    const auto likely = red().likeliest();
    throw Error(
        m_path,
        Text::tr("The image's flat greys (%1) do not fit %2 slices.").arg(listed).arg(count),
        likely ? Text::tr("It looks like N = %1: name a material for each of %1 slices.")
                     .arg(likely->count)
               : Text::tr("They fit no other number either; import it as colours."));
}

ImportSource MaskImage::asIndex(int count) const
{
    const GreyScheme scheme = schemeFor(count);
    return {MaskType::Index, bucketValues(scheme), {{m_set, red().labels(scheme)}}};
}

ImportSource MaskImage::asBlend(int count) const
{
    if (m_picture.channels() < 3) {
        throw Error(m_path, Text::tr("The image is grey, and a blend mask is RGB."),
                    Text::tr("Import it as an index mask."));
    }
    const GreyScheme scheme = schemeFor(count);
    Picture blend = rgbaOf(m_picture);
    const std::span<Rgba8> texels = texelsOf(blend);
    for (Rgba8& texel : texels) {
        texel.g = texel.b == 0 ? texel.r : texel.g; // With no share, green may be anything.
    }
    const Picture first = red().labels(scheme);
    const Picture second = GreyLevels(channelOf(blend, 1), m_islands).labels(scheme);
    for (size_t texel = 0; texel < texels.size(); ++texel) {
        texels[texel].r = first.row(0)[texel];
        texels[texel].g = second.row(0)[texel];
    }
    return {MaskType::Blend, bucketValues(scheme), {{m_set, blend}}};
}

ImportSource MaskImage::asSplat(MaskType type) const
{
    std::vector<ImportValue> values = {{Text::tr("Red"), {255, 0, 0}},
                                       {Text::tr("Green"), {0, 255, 0}},
                                       {Text::tr("Blue"), {0, 0, 255}}};
    Picture splat = rgbaOf(m_picture);
    if (type == MaskType::Splat5) {
        values.push_back({Text::tr("Black"), glm::u8vec3(0)});
        values.push_back({Text::tr("Transparent"), glm::u8vec3(255)});
    } else {
        values.push_back({Text::tr("Alpha"), glm::u8vec3(255)});
        if (!m_picture.hasAlpha()) {
            for (Rgba8& texel : texelsOf(splat)) {
                texel.a = 0;
            }
        }
    }
    return {type, values, {{m_set, splat}}};
}

ImportSource MaskImage::asColors(const std::vector<glm::u8vec3>& wanted) const
{
    const FlatAreas areas(rgbaOf(m_picture), m_islands);
    const auto colorsWhere = [&](const auto& counts) {
        FlatColors colors;
        for (int y = 0; y < m_picture.height(); ++y) {
            int run = 0;
            for (int x = 0; x < m_picture.width(); ++x) {
                run +=
                    m_islands.at(x, y) != 0 && !areas.isTransparent(x, y) && counts(x, y) ? 1 : 0;
                if (run > 0 && (x + 1 == m_picture.width() ||
                                areas.colorAt(x + 1, y) != areas.colorAt(x, y))) {
                    colors.add(areas.colorAt(x, y), std::exchange(run, 0));
                }
            }
        }
        return colors;
    };
    const auto radius = float(4 + areas.noise);
    FlatColors flat = colorsWhere([&](int x, int y) { return areas.isFlat(x, y); });
    if (flat.empty()) { // Too small or too busy to have flat areas.
        flat = colorsWhere([](int, int) { return true; });
    }
    const std::vector<glm::u8vec3> colors = flat.find(radius, wanted);
    if (colors.empty()) {
        throw Error(m_path, Text::tr("The image is transparent wherever the mesh lies on it."),
                    Text::tr("Check that it belongs to this texture set."));
    }
    // A bake has lighting in it if even its calmest areas vary, and most colours are shades.
    std::vector<size_t> groups = groupShades(colors, wanted.size());
    if (areas.noise <= FlatAreas::leastNoise ||
        std::set(groups.begin(), groups.end()).size() * 2 > colors.size()) {
        groups = groupShades(colors, colors.size());
    }
    std::vector<glm::u8vec3> distinct;
    std::vector<PaletteEntry> palette;
    for (size_t index = 0; index < colors.size(); ++index) {
        const bool isShade = groups[index] != index;
        palette.push_back({isShade ? palette[groups[index]].label : std::uint8_t(distinct.size()),
                           colors[index]});
        if (!isShade) {
            distinct.push_back(colors[index]);
        }
    }
    return {MaskType::Index, colorValues(distinct), {{m_set, resolveLabels(areas, palette)}}};
}

int setNamedInFile(const Character& character, const QString& path, int otherwise)
{
    const auto spaced = [](const QString& file) {
        return ' ' + wordsOfFileName(file).join(' ') + ' ';
    };
    int best = otherwise;
    qsizetype longest = 2;
    for (size_t set = 0; set < character.sets.size(); ++set) {
        const QString name = spaced(character.sets[set].name + ".png");
        if (character.sets[set].isActive() && name.size() > longest &&
            spaced(path).contains(name, Qt::CaseInsensitive)) {
            best = int(set);
            longest = name.size();
        }
    }
    return best;
}

} // namespace mw
