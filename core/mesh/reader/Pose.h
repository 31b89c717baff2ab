#pragma once

#include "core/mesh/reader/SceneFile.h"

#include <map>

namespace mw {

/// Where the scene's nodes and skins put its meshes, before any animation.
class Pose {
public:
    struct Node {
        const aiNode* source = nullptr;
        glm::mat4 transform{1}; ///< To the file's own space.
    };

    explicit Pose(const SceneFile& file);

    /// In the file's order.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// One for each vertex of a skinned mesh; else the node's alone.
    std::vector<glm::mat4> transformsOf(const aiMesh& mesh, const Node& node) const;

    /// Whether the mesh is a minor one that its skin leaves far larger than the whole skeleton, as
    /// when a converter has lost its bind matrix. transformsOf shrinks it onto its bones.
    bool isStray(const aiMesh& mesh) const { return m_strays.contains(&mesh); }

private:
    std::vector<glm::mat4> skin(const aiMesh& mesh, const glm::mat4& unweighted) const;
    /// Calls `visit(node, bone)` for each of the mesh's bones that the scene has.
    template <class Visit>
    void forEachBone(const aiMesh& mesh, const Visit& visit) const;
    void findStrays(const aiScene& scene);
    glm::mat4 fitToBones(const aiMesh& mesh, const std::vector<glm::vec3>& positions,
                         float skeletonRadius) const;

    std::vector<Node> m_nodes;
    std::map<QString, size_t> m_bones;
    std::map<const aiMesh*, glm::mat4> m_strays;
};

} // namespace mw
