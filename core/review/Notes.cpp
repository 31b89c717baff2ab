#include "core/review/Notes.h"

#include "core/base/Error.h"
#include "core/paint/Fill.h"
#include "core/review/Repaint.h"
#include "core/review/Texels.h"

namespace mw {
namespace {

constexpr float driftAllowed = 0.01f;     ///< Bounding radii.
constexpr float positionRounding = 1e-5f; ///< Bounding radii.
constexpr float uvRounding = 1e-5f;       ///< A sixth of a texel at 16K.

/// On the nearest triangle that has the UVs of the note's, if any does.
std::optional<SurfacePoint> foundByUvs(const Surface& surface, const UvPlace& place, glm::vec3 from)
{
    const auto isSame = [](glm::vec2 a, glm::vec2 b) { return glm::distance(a, b) < uvRounding; };
    std::optional<SurfacePoint> best;
    for (std::uint32_t triangle = 0; triangle < surface.mesh().triangles.size(); ++triangle) {
        if (std::ranges::equal(surface.uvCorners(triangle), place.corners, isSame)) {
            const auto [a, b, c] = surface.corners(triangle);
            const glm::vec3 position = glm::mat3(a, b, c) * place.barycentric;
            const float distance = glm::distance(position, from);
            if (!best || distance < best->distance) {
                best = SurfacePoint{triangle, place.barycentric, position, distance};
            }
        }
    }
    return best;
}

} // namespace

Note noteAt(const Character& character, const SurfacePoint& point)
{
    return {.position = point.position,
            .uvPlace = UvPlace{character.surface->uvCorners(point.triangle), point.barycentric}};
}

Anchor anchorOf(const Character& character, const Note& note)
{
    const Surface& surface = *character.surface;
    const auto point = surface.nearest(note.position);
    if (!point) {
        return {{.position = note.position}, true};
    }
    const float drift = point->distance / surface.bounds().radius();
    if (note.uvPlace && drift > positionRounding) {
        if (const auto moved = foundByUvs(surface, *note.uvPlace, note.position)) {
            return {*moved};
        }
    }
    return {*point, drift > driftAllowed};
}

Note carriedAlong(const Character& character, Note note)
{
    const Anchor anchor = anchorOf(character, note);
    const glm::vec3 shift = anchor.adrift ? glm::vec3(0) : anchor.point.position - note.position;
    note.position += shift;
    note.viewpoint = {note.viewpoint.eye + shift, note.viewpoint.target + shift};
    return note;
}

void applySuggestion(Snapshot& snapshot, const Note& note)
{
    const Material* material = snapshot.library->find(note.material);
    if (!material) {
        throw Error({}, Text::tr("The library no longer has %1.").arg(note.materialName),
                    Text::tr("Paint another material by hand."));
    }
    const Anchor anchor = anchorOf(snapshot.character, note);
    if (anchor.adrift) {
        throw Error({}, Text::tr("The surface under this note has moved since it was pinned."),
                    Text::tr("Paint the material by hand."));
    }
    const int set = snapshot.character.setOfTriangle(anchor.point.triangle);
    const Coverage patch = fillRegion(snapshot, anchor.point, {.by = FillBy::Region})[set];
    const Coverage island = fillRegion(snapshot, anchor.point, {.by = FillBy::Island})[set];
    const Coverage taken = coverageOf(patch.tiling(), patch.occupied(), [&](int tile) {
        return coveredTexels(patch, tile) & coveredTexels(island, tile);
    });
    if (taken.empty()) {
        throw Error({}, Text::tr("The note is on a texture set that is ignored."),
                    Text::tr("Include the set first."));
    }
    repaint(snapshot, set, taken, Paint(taken.tiling(), solidTile(material->id)));
}

} // namespace mw
