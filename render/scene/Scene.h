#pragma once

#include "core/shading/ShaderConstants.h"
#include "render/ViewSettings.h"

namespace mw {

/// The triangles of one mesh material, and all that a shader needs to know of them.
struct Part {
    int meshMaterial = 0;
    int set = -1; ///< -1 if it has no mask.
    bool twoSided = false;
    bool cutOut = false;
    ShaderVariant variant;
    ShaderConstants constants;
    std::map<TextureRole, QString> pictures;
    std::shared_ptr<const UvLayout> layout; ///< Its set's; null with no mask.

    bool operator==(const Part&) const = default;
};

/// What is to be drawn: the character, or the preview shape that stands in for it.
struct Scene {
    Snapshot snapshot;
    std::vector<BakedMask> masks;
    std::vector<Part> parts;
    Box bounds; ///< With the displacement.
};

class SceneBuilder {
public:
    /// With a preview shape, the snapshot needs no mesh.
    Scene build(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                const ViewSettings& settings);

private:
    Scene previewOf(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                    const ViewSettings& settings);

    // The last preview shape, unpainted, and what it was made for.
    Character m_shape;
    std::pair<PreviewMesh, glm::vec4> m_shapeKey;
    BakedMask m_filledMask;
};

} // namespace mw
