#include "ui/mesh/MeshPreview.h"

#include "core/mesh/Surface.h"
#include "ui/widgets/Theme.h"

#include <QPainter>

namespace mw {
namespace {

constexpr float margin = 0.05f; ///< Of a square's side.

QColor colorOfMaterial(std::uint32_t material)
{
    return QColor::fromHsv(int(212 + material * 137) % 360, material == 0 ? 30 : 70, 225);
}

void drawFront(const Surface& surface, QImage& image)
{
    const Box& bounds = surface.bounds();
    const glm::vec3 size = bounds.max - bounds.min;
    const int side = image.height();
    const float span = std::max(size.x, size.y) / (1 - 2 * margin);
    const glm::vec3 light = glm::normalize(glm::vec3(-0.4f, 0.5f, 0.8f));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 at = (glm::vec2(x, side - y) / float(side) - 0.5f) * span;
            if (const auto hit =
                    surface.intersect({bounds.center() + glm::vec3(at, size.z + span)})) {
                const float lit =
                    0.25f + 0.75f * std::max(glm::dot(surface.normalAt(*hit), light), 0.0f);
                image.setPixelColor(x, y,
                                    colorOfMaterial(surface.mesh().materialOf[hit->triangle])
                                        .darker(int(100 / lit)));
            }
        }
    }
}

void drawIslands(const Surface& surface, QImage& image)
{
    const qreal side = image.height();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side * (1 + margin), side * (1 - margin));
    painter.scale(side * (1 - 2 * margin), -side * (1 - 2 * margin));

    std::vector<QList<QLineF>> outlines(surface.mesh().materials.size());
    const std::vector<std::uint8_t>& seams = surface.topology().seams;
    for (std::uint32_t triangle = 0; triangle < seams.size(); ++triangle) {
        const std::array<glm::vec2, 3> uvs = surface.uvCorners(triangle);
        const glm::vec2 tile = glm::floor((uvs[0] + uvs[1] + uvs[2]) / 3.0f);
        for (size_t edge = 0; edge < 3; ++edge) {
            if ((seams[triangle] >> edge & 1) != 0) {
                const glm::vec2 from = uvs[edge] - tile;
                const glm::vec2 to = uvs[(edge + 1) % 3] - tile;
                outlines[surface.mesh().materialOf[triangle]].emplace_back(from.x, from.y, to.x,
                                                                           to.y);
            }
        }
    }
    // A square for each material, since each has a mask of its own.
    const auto across = std::uint32_t(std::ceil(std::sqrt(outlines.size())));
    const qreal fill = across == 1 ? 1 : 0.94;
    for (std::uint32_t material = 0; material < outlines.size(); ++material) {
        const std::uint32_t rowsBelow = across - 1 - material / across;
        painter.save();
        painter.scale(1.0 / across, 1.0 / across);
        painter.translate(material % across, rowsBelow);
        painter.scale(fill, fill);
        painter.setPen(QPen(theme::line, 0));
        painter.drawRect(QRectF(0, 0, 1, 1));
        painter.setClipRect(QRectF(0, 0, 1, 1));
        painter.setPen(QPen(colorOfMaterial(material), 0));
        painter.drawLines(outlines[material]);
        painter.restore();
    }
}

} // namespace

QImage drawMeshPreview(const Surface& surface, int side)
{
    QImage image(side * 2, side, QImage::Format_RGB32);
    image.fill(theme::canvas);
    drawFront(surface, image);
    drawIslands(surface, image);
    return image;
}

} // namespace mw
