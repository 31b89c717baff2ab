#include "core/transfer/Reload.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/mesh/MeshHash.h"
#include "core/mesh/Placement.h"
#include "core/mesh/UvTiles.h"
#include "core/transfer/NewCharacter.h"
#include "core/transfer/SurfaceMatch.h"

namespace mw {
namespace {

/// The mesh was read as its predecessor had been, but the modeller's export settings may have
/// changed since.
MeshPlacement likeliestPlacement(const ImportedMesh& imported, const Box& old)
{
    const Box box = boundsOf(imported.mesh.positions);
    MeshPlacement placement = imported.placement;
    const float used = *placement.metresPerUnit;
    const float matching = used * old.radius() / std::max(box.radius(), 1e-9f);
    const auto fits = [&](float unit, float ratio) {
        return unit < matching * ratio && unit > matching / ratio;
    };
    if (!fits(used, 1.5f)) {
        const float decimal = std::pow(10.0f, std::round(std::log10(std::max(matching, 1e-9f))));
        const float stated = imported.stated.metresPerUnit.value_or(used);
        placement.metresPerUnit = fits(stated, 1.5f)    ? stated
                                  : fits(0.0254f, 1.1f) ? 0.0254f
                                  : fits(decimal, 1.5f) ? decimal
                                                        : stated;
    }

    const glm::vec3 shape = (box.max - box.min) / box.radius();
    const glm::vec3 oldShape = (old.max - old.min) / old.radius();
    const UpAxis other = placement.up == UpAxis::Y ? UpAxis::Z : UpAxis::Y;
    const float margin = imported.stated.up == other ? 1 : 0.25f;
    if (glm::distance({shape.x, shape.z, shape.y}, oldShape) <
        glm::distance(shape, oldShape) * margin) {
        placement.up = other;
    }
    return placement;
}

/// The share of the old surface that is gone, if the loss cuts through an island, as it does in a
/// half-written file. Whole islands are what a modeller deletes, so they count for nothing.
double shareCutAway(const Surface& old, const Surface& surface)
{
    if (surface.mesh().triangles.size() >= old.mesh().triangles.size()) {
        return 0;
    }
    const SurfaceMatch backwards(surface, old);
    std::vector<glm::dvec2> islands(old.topology().islandCount, glm::dvec2(0)); // Lost, and all.
    glm::dvec2 total(0, 1e-30);
    for (std::uint32_t triangle = 0; triangle < old.mesh().triangles.size(); ++triangle) {
        const glm::dvec2 areas =
            glm::dvec2(backwards.originOf(triangle).isDoubtful, 1) * double(old.area(triangle));
        islands[old.topology().islandOf[triangle]] += areas;
        total += areas;
    }
    const auto isCut = [](glm::dvec2 areas) {
        return areas.x > 0.05 * areas.y && areas.x < 0.95 * areas.y;
    };
    return std::ranges::any_of(islands, isCut) ? total.x / total.y : 0;
}

} // namespace

Transfer reloadMesh(const Snapshot& snapshot, const QString& meshPath,
                    const MeshPlacement& placement, const Progress& progress)
{
    const Character& old = snapshot.character;
    ImportedMesh imported = importMesh(meshPath, old.placement, progress.stage(0, 0.5));
    const MeshPlacement likeliest = likeliestPlacement(imported, old.surface->bounds());
    const MeshPlacement chosen{placement.metresPerUnit.value_or(*likeliest.metresPerUnit),
                               placement.up.value_or(*likeliest.up)};
    if (chosen != old.placement && placement == MeshPlacement()) {
        imported.notes.push_back(
            Text::tr("One unit is now read as %1, with %2 up.")
                .arg(lengthUnitName(*chosen.metresPerUnit), chosen.up == UpAxis::Y ? "Y" : "Z"));
    }
    const auto surface =
        surfaceOf(withPlacement(std::move(imported.mesh), imported.placement, chosen),
                  old.surface->uvChannel(), meshPath);

    Transfer result = moveToSurface(snapshot, surface, progress.stage(0.5, 1));
    result.doubtfulShare = std::max(result.doubtfulShare, shareCutAway(*old.surface, *surface));
    MeshSource{meshPath, imported.hash, chosen}.recordIn(result.character);
    result.notes = imported.notes + result.notes;
    return result;
}

Transfer reinterpretMesh(const Snapshot& snapshot, const MeshPlacement& placement, int uvChannel,
                         const Progress& progress)
{
    const Character& old = snapshot.character;
    Transfer result = moveToSurface(
        snapshot,
        surfaceOf(withPlacement(old.mesh(), old.placement, placement), uvChannel, old.meshPath),
        progress);
    result.character.placement = placement;
    if (uvChannel != old.surface->uvChannel()) {
        result.notes += uvTileNotes(result.character.mesh(), uvChannel);
    }
    return result;
}

bool meshFileChanged(const Character& character)
{
    return QFileInfo(character.meshPath).isFile() &&
           meshFileHash(character.meshPath) != character.meshHash;
}

} // namespace mw
