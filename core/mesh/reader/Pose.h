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

private:
    std::vector<Node> m_nodes;
    std::map<QString, size_t> m_bones;
};

} // namespace mw
