#include "core/transfer/NewCharacter.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/document/SetEdits.h"
#include "core/mesh/MeshCodec.h"
#include "core/mesh/Placement.h"

namespace mw {

void MeshSource::recordIn(Character& character) const
{
    character.meshPath = absolutePath(path);
    character.meshHash = hash;
    character.placement = placement;
}

Character characterFromMesh(std::shared_ptr<const Surface> surface, const MeshSource& source,
                            const Library& library, int maskSize)
{
    Character character = makeCharacter(std::move(surface), library, maskSize);
    source.recordIn(character);
    return character;
}

std::shared_ptr<const Surface> surfaceOf(Mesh mesh, int uvChannel, const QString& file)
{
    if (uvChannel < 0 || size_t(uvChannel) >= mesh.uvSets.size()) {
        throw Error(file, Text::tr("The mesh has no UV channel %1.").arg(uvChannel),
                    Text::tr("Use a channel from 0 to %1, or export it with more.")
                        .arg(mesh.uvSets.size() - 1));
    }
    const Box bounds = boundsOf(mesh.positions);
    if (glm::length(glm::max(-bounds.min, bounds.max)) > maxCoordinate) {
        throw Error(file,
                    Text::tr("The mesh lies over %1 km from its origin.").arg(maxCoordinate / 1000),
                    Text::tr("Choose smaller units, or move it to the origin."));
    }
    return std::make_shared<Surface>(std::make_shared<Mesh>(std::move(mesh)), uvChannel);
}

} // namespace mw
