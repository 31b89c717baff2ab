#include "ui/views/Canvas.h"

#include "core/base/Limits.h"
#include "core/mask/UvLayout.h"
#include "core/paint/HiddenParts.h"
#include "core/paint/Sight.h"

namespace mw {
namespace {

constexpr float smallestScale = 64;
constexpr float largestScale = limits::imageSide * 32;
constexpr size_t mostTwins = 16;

} // namespace

void UvFrame::pan(glm::vec2 pixels)
{
    const glm::vec2 slack = viewport * 0.4f / scale;
    center = glm::clamp(toUv(viewport / 2.0f - pixels), -slack, 1.0f + slack);
}

void UvFrame::zoom(float factor, glm::vec2 anchorPixel)
{
    const glm::vec2 anchor = toUv(anchorPixel);
    scale = glm::clamp(scale * factor, smallestScale, largestScale);
    pan(anchorPixel - toPixel(anchor));
}

void UvFrame::fit(glm::vec2 middle, float side)
{
    center = middle;
    scale =
        glm::clamp(0.94f * std::min(viewport.x, viewport.y) / side, smallestScale, largestScale);
}

Hit hitOf(const Character& character, const SurfacePoint& point)
{
    return {point, character.setOfTriangle(point.triangle),
            glm::fract(character.surface->uvAt(point))};
}

std::optional<Hit> Canvas::hitAt(const Character& character, glm::vec2 pixel,
                                 const TriangleFlags& hidden) const
{
    if (m_camera) {
        const Ray ray = m_camera->rayThrough(pixel, character.surface->bounds());
        const auto point = Sight(character, hidden).fromEye(ray);
        return point ? std::optional(hitOf(character, *point)) : std::nullopt;
    }
    const glm::vec2 uv = m_frame.toUv(pixel);
    if (glm::floor(uv) != glm::vec2(0) || size_t(m_set) >= character.sets.size()) {
        return {};
    }
    for (const SurfacePoint& point : character.sets[size_t(m_set)].layout->pointsAt(uv)) {
        if (hidden.empty() || !hidden[point.triangle]) {
            return Hit{point, m_set, uv};
        }
    }
    return {};
}

std::optional<glm::vec2> Canvas::pixelOf(const Hit& hit) const
{
    if (m_camera) {
        return m_camera->project(hit.point.position);
    }
    return hit.set == m_set ? std::optional(m_frame.toPixel(hit.uv)) : std::nullopt;
}

glm::vec3 Canvas::anchorAt(glm::vec2 pixel, const std::optional<Hit>& hit) const
{
    return m_camera ? m_camera->unproject(pixel, hit ? hit->point.position : m_camera->target)
                    : glm::vec3(m_frame.toUv(pixel), 0);
}

std::optional<glm::vec2> Canvas::pixelOf(glm::vec3 anchor) const
{
    return m_camera ? m_camera->project(anchor) : m_frame.toPixel(anchor);
}

float Canvas::pixelsPerMetre(const Character& character, const Hit& hit) const
{
    return m_camera ? 1 / m_camera->metresPerPixel(hit.point.position)
                    : m_frame.scale / metresPerUv(character, hit);
}

float Canvas::pixelsPerTexel(const Character& character, const std::optional<Hit>& hit) const
{
    if (!m_camera) {
        return m_frame.scale / float(character.sets[size_t(m_set)].size());
    }
    if (!hit || hit->set < 0) {
        return 1;
    }
    return pixelsPerMetre(character, *hit) * metresPerUv(character, *hit) /
           float(character.sets[size_t(hit->set)].size());
}

Stroke Canvas::beginStroke(const Snapshot& start, const Reach& reach, const Brush& brush) const
{
    return m_camera ? Stroke::onSurface(start, m_camera->projector(), reach, brush)
                    : Stroke::inUv(withHiddenDeselected(start, reach.hidden), m_set, brush);
}

StrokePoint Canvas::toStroke(const StrokePoint& inPixels) const
{
    const float unitsPerPixel = m_camera ? m_camera->planeUnitsPerPixel() : 1 / m_frame.scale;
    return {toPlane(inPixels.position), inPixels.radius * unitsPerPixel, inPixels.strength};
}

Region Canvas::enclosed(const Character& character, std::vector<glm::vec2> outline,
                        const Reach& reach) const
{
    for (glm::vec2& corner : outline) {
        corner = toPlane(corner);
    }
    return m_camera
               ? outlineRegion(character, m_camera->projector(), outline, reach)
               : withoutHidden(outlineRegion(character, m_set, outline), character, reach.hidden);
}

glm::vec2 Canvas::toPlane(glm::vec2 pixel) const
{
    return m_camera ? m_camera->toPlane(pixel) : m_frame.toUv(pixel);
}

float metresPerUv(const Character& character, const Hit& hit)
{
    const auto [a, b, c] = character.surface->uvCorners(hit.point.triangle);
    const float uvArea = std::abs(glm::determinant(glm::mat2(b - a, c - a))) / 2;
    const float area = character.surface->area(hit.point.triangle);
    if (uvArea > 0 && area > 0) {
        return std::sqrt(area / uvArea);
    }
    return hit.set < 0 ? 1 : character.sets[size_t(hit.set)].options.detailScale;
}

std::vector<SurfacePoint> stackedTwins(const Character& character, const Hit& hit)
{
    if (hit.set < 0) {
        return {};
    }
    // On an edge, the neighbouring triangle reports the same place again.
    const float samePlace = character.surface->bounds().radius() * 1e-3f;
    std::vector<SurfacePoint> places{hit.point};
    for (const SurfacePoint& point : character.sets[size_t(hit.set)].layout->pointsAt(hit.uv)) {
        const auto isAt = [&](const SurfacePoint& known) {
            return glm::distance(known.position, point.position) < samePlace;
        };
        if (places.size() <= mostTwins && std::ranges::none_of(places, isAt)) {
            places.push_back(point);
        }
    }
    return {places.begin() + 1, places.end()};
}

} // namespace mw
