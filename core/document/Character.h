#pragma once

#include "core/document/Effect.h"
#include "core/document/TextureSet.h"
#include "core/mesh/MeshImport.h"
#include "core/mesh/Surface.h"

#include <set>

namespace mw {

/// A plain value that is cheap to copy: the mesh and the tiles are shared, and immutable.
struct Character {
    QUuid id;
    QString libraryPath; ///< Absolute.
    QString meshPath;    ///< Absolute; empty for a generated mesh.
    QByteArray meshHash; ///< contentHash of the mesh's file when it was read.
    MeshPlacement placement;
    std::shared_ptr<const Surface> surface;
    std::vector<BaseMaps> baseMaps; ///< One for each mesh material.
    std::vector<TextureSet> sets;

    Effect effect;
    std::set<MaterialId> effectMaterials; ///< Empty for all.
    std::set<MaterialId> lockedMaterials; ///< Tools leave their texels alone.
    /// The last known name of each material used, for when the library has lost it.
    std::map<MaterialId, QString> materialNames;
    /// Where and how it was last exported. Export owns the keys; paths in it are relative to the
    /// library's file.
    QJsonObject exportSettings;

    const Mesh& mesh() const { return surface->mesh(); }
    /// The set that holds the mesh material, or -1.
    int setOfMaterial(int meshMaterial) const;
    int setOfTriangle(std::uint32_t triangle) const;
    /// Whatever the letter case. Throws an Error about `file` that lists the names there are.
    int setNamed(const QString& name, const QString& file) const;

    bool operator==(const Character&) const = default;
};

/// A character with its library: all that one moment of editing consists of. Any thread may keep
/// and read a copy.
struct Snapshot {
    Character character;
    std::shared_ptr<const Library> library; ///< Never null.

    /// From the library, else as the character remembers it.
    QString materialName(const MaterialId& material) const;

    bool operator==(const Snapshot&) const = default;
};

} // namespace mw
