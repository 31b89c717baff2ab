#include "ui/views/UvPicture.h"

#include "core/base/Parallel.h"
#include "ui/views/TilePixels.h"
#include "ui/widgets/Theme.h"

namespace mw {
namespace {

constexpr QRgb sheetColor = qRgb(0x1e, 0x20, 0x24);
constexpr QRgb lineColor = qRgb(0xf0, 0xf2, 0xf6);
constexpr QRgb missingMaterial = qRgb(0xff, 0x00, 0xff);
constexpr QRgb dimmedMaterial = qRgb(0x2e, 0x30, 0x35);
constexpr int pixelsPerThread = 1 << 16;
constexpr unsigned hatchShare = 70; ///< In 256ths.

/// `share` is 0..256. Red and blue are done together, in one word.
QRgb mixed(QRgb from, QRgb to, unsigned share)
{
    const QRgb outer = ((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) >> 8;
    const QRgb green = ((from & 0xff00) * (256 - share) + (to & 0xff00) * share) >> 8;
    return 0xff000000 | (outer & 0xff00ff) | (green & 0xff00);
}

QRgb hatchOver(QRgb base)
{
    return qGreen(base) < 64 ? mixed(base, lineColor, hatchShare / 2) : mixed(base, 0, hatchShare);
}

/// The colours of one tile's texels.
class TileColors {
public:
    /// The three things that a pixel mixes.
    struct Ground {
        QRgb base;
        QRgb unassigned;
        unsigned tint;
    };

    template <class SwatchOf>
    TileColors(const Tile* tile, bool weighted, const SwatchOf& swatchOf)
        : m_tile(tile),
          m_winners(!tile      ? flatPlane(noWinner)
                    : weighted ? nullptr
                               : winnersOf(*tile))
    {
        if (tile) {
            for (const MaterialWeights& plane : tile->planes) {
                m_swatches.push_back(swatchOf(plane.material));
            }
        }
    }

    bool isEven() const { return m_winners ? isFlat(*m_winners) : m_tile->isFlat(); }

    QRgb at(int offset, const Ground& ground) const
    {
        if (m_winners) {
            const std::uint8_t winner = (*m_winners)[offset];
            return winner == noWinner ? ground.unassigned
                                      : mixed(ground.base, m_swatches[winner], ground.tint);
        }
        QRgb swatch = 0;
        unsigned sum = 0;
        for (qsizetype index = 0; index < m_swatches.size(); ++index) {
            const unsigned weight = (*m_tile->planes[index].weights)[offset];
            sum += weight;
            swatch = weight ? mixed(swatch, m_swatches[index], weight * 256 / sum) : swatch;
        }
        return mixed(ground.unassigned, mixed(ground.base, swatch, ground.tint), sum * 256 / 255);
    }

private:
    const Tile* m_tile;
    PlanePointer m_winners; ///< Null where weights are shown.
    QVarLengthArray<QRgb, 4> m_swatches;
};

} // namespace

UvPicture::Damage UvPicture::damageFrom(const Stage& stage, const BakedMask& mask) const
{
    const Tiling tiling = mask.composite().tiling();
    const TilePixels pixels(stage.frame, tiling);
    if (m_image.isNull() || stage != m_stage || tiling != m_composite.tiling() ||
        mask.encoded().type != m_encoded.type) {
        return {pixels.visibleTiles(),
                QRect(0, 0, int(stage.frame.viewport.x), int(stage.frame.viewport.y)), true};
    }
    Damage damage{stage.look.mode == UvMode::Mask ? mask.encoded().differences(m_encoded)
                                                  : mask.composite().differences(m_composite)};
    std::erase_if(damage.tiles, [&](int tile) { return pixels.rectOf(tile).isEmpty(); });
    for (const int tile : damage.tiles) {
        damage.pixels |= pixels.rectOf(tile);
    }
    return damage;
}

QRect UvPicture::update(const Stage& stage, const BakedMask& mask)
{
    const Damage damage = damageFrom(stage, mask);
    m_composite = mask.composite();
    m_encoded = mask.encoded();
    if (damage.isWhole) {
        restage(stage);
    } else if (damage.tiles.empty()) {
        return {};
    }

    const Tiling& tiling = m_composite.tiling();
    const TilePixels pixels(stage.frame, tiling);
    auto* target = reinterpret_cast<QRgb*>(m_image.bits());
    const float tilePixels = stage.frame.scale / float(tiling.tilesAcross());
    parallelFor(
        int(damage.tiles.size()),
        [&](int index) {
            const int tile = damage.tiles[size_t(index)];
            stage.look.mode == UvMode::Mask ? drawMask(pixels, tile, target)
                                            : drawMaterials(pixels, tile, target);
        },
        1 + int(pixelsPerThread / (tilePixels * tilePixels + 16)));
    return damage.pixels;
}

void UvPicture::restage(const Stage& stage)
{
    const QSize size(int(stage.frame.viewport.x), int(stage.frame.viewport.y));
    if (m_image.isNull() || stage.frame != m_stage.frame || stage.sheet != m_stage.sheet ||
        stage.look.wireframe != m_stage.look.wireframe) {
        const GreyImage blank(size.width(), size.height());
        m_backdrop = stage.sheet ? stage.sheet->draw(stage.frame, stage.look.wireframe)
                                 : UvBackdrop{{}, blank, blank};
    }
    m_stage = stage;
    m_swatches.clear();
    for (const Material& material : stage.library->materials) {
        const bool shown = stage.look.solo.isNull() || stage.look.solo == material.id;
        m_swatches[material.id] =
            shown ? qRgb(material.swatch.r, material.swatch.g, material.swatch.b) : dimmedMaterial;
    }
    if (m_image.size() != size) {
        m_image = QImage(size, QImage::Format_RGB32);
    }
    m_image.fill(theme::canvas);
}

void UvPicture::drawMaterials(const TilePixels& pixels, int tile, QRgb* target) const
{
    const bool showsPaint = m_stage.look.mode == UvMode::Materials;
    const TileColors colors(showsPaint ? m_composite.at(tile) : nullptr,
                            m_encoded.type != MaskType::Index,
                            [this](const MaterialId& material) { return swatchOf(material); });
    const bool supersampled =
        !colors.isEven() && m_stage.frame.scale < float(m_composite.tiling().size);
    const auto tint = unsigned((m_backdrop.textured ? m_stage.look.tint : 0.9f) * 256);
    const auto* base = reinterpret_cast<const QRgb*>(m_backdrop.base.constBits());
    const std::uint8_t* islands = m_backdrop.islands.texels.data();
    const std::uint8_t* lines = m_backdrop.lines.texels.data();
    const auto width = size_t(m_backdrop.islands.width);

    const QRect rect = pixels.rectOf(tile);
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const size_t pixel = size_t(y) * width + size_t(x);
            if (!islands[pixel]) { // Weights there mean nothing.
                target[pixel] = mixed(sheetColor, lineColor, lines[pixel]);
                continue;
            }
            const bool hatched = showsPaint && (x + y) % 8 < 2;
            const TileColors::Ground ground{base[pixel],
                                            hatched ? hatchOver(base[pixel]) : base[pixel], tint};
            const auto across = [&](int row) {
                const auto [left, right] = pixels.column(x).halves;
                return mixed(colors.at(row * tileSide + left, ground),
                             colors.at(row * tileSide + right, ground), 128);
            };
            const QRgb color = supersampled ? mixed(across(pixels.row(y).halves[0]),
                                                    across(pixels.row(y).halves[1]), 128)
                                            : colors.at(pixels.offsetAt(x, y), ground);
            target[pixel] = lines[pixel] ? mixed(color, lineColor, lines[pixel]) : color;
        }
    }
}

void UvPicture::drawMask(const TilePixels& pixels, int tile, QRgb* target) const
{
    std::array<const Plane*, 3> channels{};
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        channels[channel] =
            m_encoded.channels[m_encoded.type == MaskType::Index ? 0 : channel].at(tile);
    }
    // The fourth of four materials has only alpha to show in, so it is drawn white.
    const Plane* white =
        m_encoded.type == MaskType::Splat4 ? m_encoded.channels[3].at(tile) : flatPlane(0).get();
    const QRect rect = pixels.rectOf(tile);
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const int offset = pixels.offsetAt(x, y);
            const auto level = [&](size_t channel) {
                return std::min((*channels[channel])[offset] + (*white)[offset], 255);
            };
            target[size_t(y) * size_t(m_backdrop.lines.width) + size_t(x)] = mixed(
                qRgb(level(0), level(1), level(2)), theme::accent.rgb(), m_backdrop.lines.at(x, y));
        }
    }
}

QRgb UvPicture::swatchOf(const MaterialId& material) const
{
    const auto found = m_swatches.find(material);
    return found == m_swatches.end() ? missingMaterial : found->second;
}

} // namespace mw
