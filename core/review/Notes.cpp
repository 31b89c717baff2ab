#include "core/review/Notes.h"

#include "core/base/Error.h"
#include "core/paint/Fill.h"
#include "core/review/Repaint.h"
#include "core/review/Texels.h"

namespace mw {
namespace {

constexpr float driftAllowed = 0.01f; ///< Bounding radii.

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

} // namespace mw
