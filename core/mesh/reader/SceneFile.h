#pragma once

#include "core/base/Error.h"
#include "core/mesh/MeshImport.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace mw {

/// A mesh file as Assimp parsed it. Nothing in the scene has been checked.
class SceneFile {
public:
    /// Throws Error.
    explicit SceneFile(const QString& path);

    const QString& path() const { return m_path; }
    const aiScene& scene() const { return *m_scene; }
    bool isGltf() const { return hasSuffix("gltf") || hasSuffix("glb") || hasSuffix("vrm"); }

    /// What the format states of its units and up axis.
    const MeshPlacement& placement() const { return m_placement; }
    /// Stands in for the root node's transform, and leaves the placement still to be applied.
    const glm::mat4& rootTransform() const { return m_rootTransform; }

private:
    bool hasSuffix(const char* suffix) const;
    void readFbxPlacement();
    void readColladaPlacement();

    QString m_path;
    Assimp::Importer m_importer;
    const aiScene* m_scene = nullptr;
    MeshPlacement m_placement;
    glm::mat4 m_rootTransform{1};
};

glm::mat4 toGlm(const aiMatrix4x4& matrix);
inline glm::vec3 toGlm(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}
inline QString toQt(const aiString& text)
{
    return QString::fromUtf8(text.C_Str());
}

Error damagedMesh(const QString& path, const QString& detail);
Error tooManyTriangles(const QString& path);

} // namespace mw
