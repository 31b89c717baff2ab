#include "ui/views/UvSheet.h"

#include "core/base/Error.h"
#include "core/document/BaseImages.h"
#include "core/mask/UvLayout.h"

#include <QPainter>

namespace mw {
namespace {

constexpr int outlineStrength = 150;
constexpr int wireStrength = 44;
constexpr int smallestMip = 128;
constexpr QColor untextured{0x55, 0x58, 0x5f};

std::shared_ptr<const Rgba8Image> imageOrNone(const Mesh& mesh, const QString& map)
{
    try {
        return loadBaseImage(mesh, map);
    } catch (const Error&) {
        return nullptr; // The 3D view and the checks report it.
    }
}

std::vector<QImage> mipsOf(const Rgba8Image& image)
{
    std::vector<QImage> mips{QImage(reinterpret_cast<const uchar*>(image.texels.data()),
                                    image.width, image.height, QImage::Format_RGBX8888)};
    while (std::min(mips.back().width(), mips.back().height()) > smallestMip) {
        mips.push_back(mips.back().scaled(mips.back().size() / 2, Qt::IgnoreAspectRatio,
                                          Qt::SmoothTransformation));
    }
    return mips;
}

} // namespace

UvSheet::UvSheet(const Character& character, int set, const TriangleFlags& hidden,
                 const UvSheet* earlier)
{
    const TextureSet& textureSet = character.sets[size_t(set)];
    std::map<std::uint32_t, std::vector<std::uint32_t>> byMaterial;
    for (const std::uint32_t triangle : textureSet.layout->triangles()) {
        if (hidden.empty() || !hidden[triangle]) {
            byMaterial[character.mesh().materialOf[triangle]].push_back(triangle);
        }
    }
    for (const auto& [material, triangles] : byMaterial) {
        const BaseMaps& maps = character.baseMaps[material];
        Piece piece{UvShape(*character.surface, triangles, UvShape::Wire::With),
                    QColor::fromRgbF(maps.color.r, maps.color.g, maps.color.b),
                    imageOrNone(character.mesh(), maps.colorMap)};
        if (earlier) {
            const auto same = std::ranges::find(earlier->m_pieces, piece.image, &Piece::image);
            piece.mips = same == earlier->m_pieces.end() ? piece.mips : same->mips;
        }
        if (piece.image && piece.mips.empty()) {
            piece.mips = mipsOf(*piece.image);
        }
        m_pieces.push_back(std::move(piece));
    }
}

UvBackdrop UvSheet::draw(const UvFrame& frame, bool wireframe) const
{
    const glm::ivec2 size(frame.viewport);
    UvBackdrop backdrop{{}, GreyImage(size.x, size.y), GreyImage(size.x, size.y)};
    for (const Piece& piece : m_pieces) {
        if (backdrop.base.isNull()) {
            backdrop.base = drawColor(piece, frame);
            piece.shape.fill(backdrop.islands, frame);
        } else {
            const GreyImage before = backdrop.islands;
            piece.shape.fill(backdrop.islands, frame);
            const QImage color = drawColor(piece, frame);
            const auto* source = reinterpret_cast<const QRgb*>(color.constBits());
            auto* target = reinterpret_cast<QRgb*>(backdrop.base.bits());
            for (size_t pixel = 0; pixel < before.texels.size(); ++pixel) {
                target[pixel] = before.texels[pixel] ? target[pixel] : source[pixel];
            }
        }
        piece.shape.drawOutline(backdrop.lines, frame, outlineStrength);
        if (wireframe) {
            piece.shape.drawWire(backdrop.lines, frame, wireStrength);
        }
        backdrop.textured = backdrop.textured || piece.image;
    }
    return backdrop;
}

QImage UvSheet::drawColor(const Piece& piece, const UvFrame& frame)
{
    QImage picture(int(frame.viewport.x), int(frame.viewport.y), QImage::Format_RGB32);
    picture.fill(untextured);
    if (!piece.image) {
        return picture;
    }
    size_t level = 0;
    while (level + 1 < piece.mips.size() && float(piece.mips[level].width()) > 1.5f * frame.scale) {
        ++level;
    }
    const QImage& mip = piece.mips[level];
    const glm::vec2 corner = frame.toPixel({0, 1});
    const QTransform toPixels(frame.scale / double(mip.width()), 0, 0,
                              frame.scale / double(mip.height()), corner.x, corner.y);
    // Only the part in sight: far outside the picture, QPainter's fixed point overflows.
    const QRect seen =
        toPixels.inverted().mapRect(picture.rect()).adjusted(-2, -2, 2, 2) & mip.rect();
    if (seen.isEmpty()) {
        return picture;
    }
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toPixels.mapRect(QRectF(seen)),
                      mip.copy(seen).convertToFormat(QImage::Format_RGB32));
    if (piece.color != Qt::white) {
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.fillRect(picture.rect(), piece.color);
    }
    painter.end();
    return picture;
}

} // namespace mw
