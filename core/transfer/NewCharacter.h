#pragma once

#include "core/document/Character.h"

namespace mw {

/// Which file a mesh came from, and how it was read.
struct MeshSource {
    QString path;
    QByteArray hash;
    MeshPlacement placement;

    void recordIn(Character& character) const;
};

/// An unpainted character, whose library's path is left empty. Throws Error for a bad size.
Character characterFromMesh(std::shared_ptr<const Surface> surface, const MeshSource& source,
                            const Library& library, int maskSize);

/// Throws an Error about `file` if the mesh lacks the channel, or is too large to save.
std::shared_ptr<const Surface> surfaceOf(Mesh mesh, int uvChannel, const QString& file);

} // namespace mw
