#include "core/mesh/reader/Pose.h"

namespace mw {

Pose::Pose(const SceneFile& file)
{
    std::vector<Node> pending{{file.scene().mRootNode, file.rootTransform()}};
    while (!pending.empty()) {
        const Node node = pending.back();
        pending.pop_back();
        // Bones are found by name, and a mesh is often named after the bone that carries it.
        const auto [bone, isNew] = m_bones.try_emplace(toQt(node.source->mName), m_nodes.size());
        if (!isNew && m_nodes[bone->second].source->mNumMeshes > 0) {
            bone->second = m_nodes.size();
        }
        m_nodes.push_back(node);
        for (unsigned index = node.source->mNumChildren; index-- > 0;) {
            const aiNode* child = node.source->mChildren[index];
            pending.push_back({child, node.transform * toGlm(child->mTransformation)});
        }
    }
}

std::vector<glm::mat4> Pose::transformsOf(const aiMesh& mesh, const Node& node) const
{
    if (!mesh.HasBones()) {
        return {node.transform};
    }
    std::vector<glm::mat4> transforms(mesh.mNumVertices, glm::mat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto found = m_bones.find(toQt(bone->mName));
        if (found == m_bones.end()) {
            continue;
        }
        const glm::mat4 skin = m_nodes[found->second].transform * toGlm(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < transforms.size() && weight.mWeight > 0) {
                transforms[weight.mVertexId] += skin * weight.mWeight;
            }
        }
    }
    for (glm::mat4& transform : transforms) {
        const float totalWeight = transform[3][3];
        transform = totalWeight > 0 ? transform / totalWeight : node.transform;
    }
    return transforms;
}

} // namespace mw
