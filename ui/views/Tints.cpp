#include "ui/views/Tints.h"

#include "ui/shell/EditorState.h"
#include "ui/views/TilePixels.h"

#include <QPainter>

namespace mw {
namespace {

constexpr float unselectedShade = 0.42f;
constexpr float markStrength = 0.38f;
constexpr int edgeStrength = 235;

glm::vec4 tintOf(const QColor& color, float strength)
{
    return {color.redF(), color.greenF(), color.blueF(), strength};
}

/// 1 where the coverage is at least half.
GreyImage insideOf(const Coverage& coverage, const UvFrame& frame)
{
    GreyImage inside(int(frame.viewport.x), int(frame.viewport.y));
    const TilePixels pixels(frame, coverage.tiling());
    for (const int tile : coverage.occupied()) {
        const QRect rect = pixels.rectOf(tile);
        const Plane& plane = *coverage.at(tile);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            for (int x = rect.left(); x <= rect.right(); ++x) {
                inside.at(x, y) = plane[pixels.offsetAt(x, y)] >= 128;
            }
        }
    }
    return inside;
}

void drawTint(QPainter& painter, GreyImage strengths, glm::vec4 tint)
{
    QImage image(strengths.texels.data(), strengths.width, strengths.height, strengths.width,
                 QImage::Format_Indexed8);
    const glm::ivec3 color(tint * 255.0f);
    QList<QRgb> table;
    for (int strength = 0; strength < 256; ++strength) {
        table.push_back(qRgba(color.r, color.g, color.b, strength));
    }
    image.setColorTable(table);
    painter.drawImage(0, 0, image);
}

GreyImage strengthsOf(const GreyImage& inside, float alpha, bool outlined)
{
    GreyImage strengths(inside.width, inside.height);
    for (int y = 0; y < inside.height; ++y) {
        for (int x = 0; x < inside.width; ++x) {
            if (inside.at(x, y)) {
                const bool onEdge = outlined && !(inside.at(std::max(x - 1, 0), y) &&
                                                  inside.at(x, std::max(y - 1, 0)) &&
                                                  inside.at(std::min(x + 1, inside.width - 1), y) &&
                                                  inside.at(x, std::min(y + 1, inside.height - 1)));
                strengths.at(x, y) = std::uint8_t(onEdge ? edgeStrength : alpha * 255);
            }
        }
    }
    return strengths;
}

Region selectionOf(const Character& character)
{
    Region selection;
    for (size_t set = 0; set < character.sets.size(); ++set) {
        if (character.sets[set].selection) {
            selection[int(set)] = *character.sets[set].selection;
        }
    }
    return selection;
}

} // namespace

Overlays TintGatherer::gather(const EditorState& state, const Marks& marks)
{
    const Character& character = state.document()->character();
    if (Region selected = selectionOf(character); selected != m_selected) {
        m_selected = std::move(selected);
        Character inverse = character;
        invertSelection(inverse);
        m_unselected = selectionOf(inverse);
    }
    Overlays tints;
    if (!m_selected.empty()) {
        tints.regions.push_back({m_unselected, {0, 0, 0, unselectedShade}});
        tints.regions.push_back({m_selected, {1, 1, 1, 0}, true});
    }
    for (const auto& [name, highlight] : state.highlights()) {
        tints.regions.push_back(
            {highlight.region, tintOf(highlight.color, highlight.color.alphaF()), true});
    }
    if (!marks.region.empty()) {
        tints.regions.push_back({marks.region, tintOf(marks.tint, markStrength), true});
    }
    if (!marks.triangles.empty()) {
        tints.triangles = marks.triangles;
        tints.triangleTint = tintOf(marks.tint, markStrength);
    }
    return tints;
}

QImage drawTints(const Overlays& tints, const Surface& surface, int set, const UvFrame& frame)
{
    const auto inSet = [set](const TintedRegion& tinted) { return tinted.region.contains(set); };
    if (tints.triangles.empty() && std::ranges::none_of(tints.regions, inSet)) {
        return {};
    }
    QImage picture(int(frame.viewport.x), int(frame.viewport.y),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    for (const TintedRegion& tinted : tints.regions) {
        if (inSet(tinted)) {
            const GreyImage inside = insideOf(tinted.region.at(set), frame);
            drawTint(painter, strengthsOf(inside, tinted.tint.a, tinted.outlined), tinted.tint);
        }
    }
    if (!tints.triangles.empty()) {
        const UvShape shape(surface, tints.triangles, UvShape::Wire::Without);
        GreyImage inside(picture.width(), picture.height());
        shape.fill(inside, frame);
        drawTint(painter, strengthsOf(inside, tints.triangleTint.a, false), tints.triangleTint);
        // Wide and white, to stand out from the islands' own outlines on any material.
        GreyImage outline(picture.width(), picture.height());
        for (const glm::vec2 nudge :
             {glm::vec2(-0.4f), glm::vec2(0.4f), {-0.4f, 0.4f}, {0.4f, -0.4f}}) {
            shape.drawOutline(
                outline, {frame.center + nudge / frame.scale, frame.scale, frame.viewport}, 255);
        }
        drawTint(painter, std::move(outline), glm::vec4(1));
    }
    painter.end();
    return picture;
}

} // namespace mw
