#include "core/mesh/reader/Pose.h"

#include "core/mesh/Placement.h"

#include <glm/gtc/matrix_transform.hpp>

#include <span>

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
    findStrays(file.scene());
}

template <class Visit>
void Pose::forEachBone(const aiMesh& mesh, const Visit& visit) const
{
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto found = m_bones.find(toQt(bone->mName));
        if (found != m_bones.end() && bone->mNumWeights > 0 &&
            (bone->mNumWeights > 1 || bone->mWeights[0].mWeight > 0)) {
            visit(m_nodes[found->second], *bone);
        }
    }
}

std::vector<glm::mat4> Pose::transformsOf(const aiMesh& mesh, const Node& node) const
{
    if (!mesh.HasBones()) {
        return {node.transform};
    }
    std::vector<glm::mat4> transforms = skin(mesh, node.transform);
    if (const auto stray = m_strays.find(&mesh); stray != m_strays.end()) {
        for (glm::mat4& transform : transforms) {
            transform = stray->second * transform;
        }
    }
    return transforms;
}

std::vector<glm::mat4> Pose::skin(const aiMesh& mesh, const glm::mat4& unweighted) const
{
    std::vector<glm::mat4> transforms(mesh.mNumVertices, glm::mat4(0));
    forEachBone(mesh, [&](const Node& node, const aiBone& bone) {
        const glm::mat4 transform = node.transform * toGlm(bone.mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone.mWeights, bone.mNumWeights)) {
            if (weight.mVertexId < transforms.size() && weight.mWeight > 0) {
                transforms[weight.mVertexId] += transform * weight.mWeight;
            }
        }
    });
    for (glm::mat4& transform : transforms) {
        const float totalWeight = transform[3][3];
        transform = totalWeight > 0 ? transform / totalWeight : unweighted;
    }
    return transforms;
}

void Pose::findStrays(const aiScene& scene)
{
    constexpr float strayRatio = 5;
    constexpr size_t smallestSkeleton = 12;
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    std::vector<glm::vec3> joints;
    for (const aiMesh* mesh : meshes) {
        forEachBone(*mesh, [&](const Node& node, const aiBone&) {
            joints.emplace_back(node.transform[3]);
        });
    }
    if (joints.size() < smallestSkeleton) {
        return;
    }
    const float skeletonRadius = boundsOf(joints).radius();
    size_t vertices = 0;
    size_t strayVertices = 0;
    for (const aiMesh* mesh : meshes) {
        if (mesh->HasBones() && mesh->HasPositions()) {
            std::vector<glm::vec3> positions;
            for (const glm::mat4& transform : skin(*mesh, glm::mat4(0))) {
                positions.emplace_back(transform *
                                       glm::vec4(toGlm(mesh->mVertices[positions.size()]), 1));
            }
            vertices += positions.size();
            if (boundsOf(positions).radius() > strayRatio * skeletonRadius) {
                strayVertices += positions.size();
                m_strays[mesh] = fitToBones(*mesh, positions, skeletonRadius);
            }
        }
    }
    if (strayVertices > vertices / 4) { // Then it is the skeleton that is odd.
        m_strays.clear();
    }
}

glm::mat4 Pose::fitToBones(const aiMesh& mesh, const std::vector<glm::vec3>& positions,
                           float skeletonRadius) const
{
    Box bones;
    forEachBone(mesh, [&](const Node& node, const aiBone&) { bones.add(node.transform[3]); });
    const Box box = boundsOf(positions);
    // A prop on one bone has nothing to be measured against: it gets a size that suits a weapon.
    const bool isProp = bones.radius() < skeletonRadius / 20;
    const float scale = (isProp ? skeletonRadius / 2 : bones.radius()) / box.radius();
    return glm::translate(
        glm::scale(glm::translate(glm::mat4(1), bones.center()), glm::vec3(scale)),
        isProp ? -bones.center() : -box.center());
}

} // namespace mw
