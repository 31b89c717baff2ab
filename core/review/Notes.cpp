#include "core/review/Notes.h"

#include "core/base/Error.h"
#include "core/paint/Fill.h"
#include "core/review/Repaint.h"
#include "core/review/Texels.h"

namespace mw {
namespace {

constexpr float driftAllowed = 0.01f; ///< Bounding radii.
constexpr float viewDistance = 3.5f;  ///< Radii of the site.

} // namespace

Anchor anchorOf(const Character& character, const Note& note)
{
    const Surface& surface = *character.surface;
    const auto point = surface.nearest(note.position);
    if (!point) {
        return {{.position = note.position}, true};
    }
    return {*point, point->distance > driftAllowed * surface.bounds().radius()};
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

Viewpoint viewpointFor(const Surface& surface, const Site& site)
{
    const float distance = site.radius * viewDistance;
    const float clearance = surface.bounds().radius() * 1e-3f;
    const glm::vec3 leanings[] = {{0, 0, 0},  {0, 0, 1}, {0, 0, -1}, {1, 0, 0},
                                  {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    for (const glm::vec3 leaning : leanings) {
        const glm::vec3 direction = glm::normalize(site.normal * 0.9f + leaning);
        const bool inFront = glm::dot(direction, site.normal) > 0.3f;
        if (inFront &&
            !surface.occluded({site.position + site.normal * clearance, direction, distance})) {
            return {site.position + direction * distance, site.position};
        }
    }
    return {site.position + site.normal * distance, site.position};
}

} // namespace mw
