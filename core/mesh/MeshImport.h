#pragma once

#include "core/base/Progress.h"
#include "core/mesh/Mesh.h"

#include <QStringList>

#include <optional>

namespace mw {

enum class UpAxis { Y, Z };

/// How the file's coordinates are read. What is unset comes from the file, or is guessed.
struct MeshPlacement {
    std::optional<float> metresPerUnit;
    std::optional<UpAxis> up;

    bool operator==(const MeshPlacement&) const = default;
};

struct ImportedMesh {
    Mesh mesh;
    MeshPlacement placement; ///< As used, with both members set.
    MeshPlacement stated;    ///< By the file itself; unset for a format that has no way to.
    QStringList notes;       ///< Guesses and repairs that the artist should hear of.
    QByteArray hash;         ///< contentHash of the file.
};

/// By its extension, whatever the letter case.
bool isMeshFile(const QString& path);
/// "*.fbx *.gltf ...", for file dialogs.
QString meshFilePatterns();

/// Reads FBX, glTF, GLB, OBJ or COLLADA in a child process. Throws Error.
ImportedMesh importMesh(const QString& path, const MeshPlacement& placement = {},
                        const Progress& progress = {});

} // namespace mw
