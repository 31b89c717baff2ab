#include "render/scene/Scene.h"

#include "core/document/SetEdits.h"
#include "core/mesh/Primitives.h"

namespace mw {
namespace {

/// Where a preview shape goes: its centre, and in w its radius.
glm::vec4 placeOfShape(const Snapshot& snapshot, const ViewSettings& settings)
{
    if (const auto& surface = snapshot.character.surface) {
        return {surface->bounds().center(), surface->bounds().radius() * 0.4f};
    }
    return {0, 0, 0, settings.previewRadius};
}

std::shared_ptr<const Surface> makeShape(PreviewMesh shape, glm::vec4 place)
{
    Mesh mesh = shape == PreviewMesh::Sphere ? makeSphere(64, 32)
                : shape == PreviewMesh::Cube ? makeCube(8)
                                             : makePlane(16);
    const glm::vec3 middle = shape == PreviewMesh::Plane ? glm::vec3(0.5f, 0.5f, 0) : glm::vec3(0);
    const float scale = shape == PreviewMesh::Sphere ? 1 : shape == PreviewMesh::Cube ? 1.4f : 2;
    for (glm::vec3& position : mesh.positions) {
        position = glm::vec3(place) + (position - middle) * (scale * place.w);
    }
    return std::make_shared<Surface>(std::make_shared<Mesh>(std::move(mesh)));
}

Part partOf(const Scene& scene, int meshMaterial, const ViewSettings& settings)
{
    const Character& character = scene.snapshot.character;
    const BaseMaps& base = character.baseMaps[size_t(meshMaterial)];
    Part part{.meshMaterial = meshMaterial,
              .twoSided = base.twoSided,
              .cutOut = base.alphaCutoff > 0 && !base.colorMap.isEmpty(),
              .variant = shaderVariant(scene.snapshot, meshMaterial),
              .constants = shaderConstants(scene.snapshot, scene.masks, meshMaterial)};
    for (const ShaderTexture& texture : shaderTextures(part.variant)) {
        if (const QString path = texturePath(character, meshMaterial, texture.role);
            !path.isEmpty()) {
            part.pictures[texture.role] = path;
        }
    }
    if (part.variant.masked) {
        part.set = character.setOfMaterial(meshMaterial);
        part.layout = character.sets[size_t(part.set)].layout;
    }
    if (settings.fault == ImportFault::Bilinear && part.variant.masked &&
        splatCapacity(part.variant.mask) == 0) {
        // Our shaders read texel centres, which no filter can spoil. On a far finer grid they read
        // between texels, as a hand-built graph does.
        part.variant.border = Border::Hard;
        part.constants.vector("MwMaskGrid").x *= 64;
    }
    return part;
}

} // namespace

Scene SceneBuilder::build(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                          const ViewSettings& settings)
{
    Scene scene = settings.previewMesh == PreviewMesh::Character
                      ? Scene{snapshot, masks}
                      : previewOf(snapshot, masks, settings);
    scene.bounds = displacedBounds(scene.snapshot);
    for (size_t index = 0; index < scene.snapshot.character.baseMaps.size(); ++index) {
        scene.parts.push_back(partOf(scene, int(index), settings));
    }
    return scene;
}

Scene SceneBuilder::previewOf(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                              const ViewSettings& settings)
{
    const std::pair key(settings.previewMesh, placeOfShape(snapshot, settings));
    if (!m_shape.surface || key != m_shapeKey) {
        m_shape = makeCharacter(makeShape(key.first, key.second), *snapshot.library, tileSide);
        m_shapeKey = key;
        m_filledMask = {};
    }
    Character shape = m_shape;
    shape.effect = snapshot.character.effect;
    shape.effectMaterials = snapshot.character.effectMaterials;
    shape.baseMaps.front().twoSided = settings.previewMesh == PreviewMesh::Plane;

    TextureSet& set = shape.sets.front();
    const Material* material = snapshot.library->find(settings.previewMaterial);
    const bool hasSet = size_t(settings.previewSet) < masks.size();
    if (hasSet) {
        const TextureSet& original = snapshot.character.sets[size_t(settings.previewSet)];
        const float detailScale = set.options.detailScale;
        set.options = original.options;
        set.options.detailScale = detailScale;
        set.overrides = original.overrides;
        if (!material) {
            set.layers = original.layers;
            return {{shape, snapshot.library}, {masks[size_t(settings.previewSet)]}};
        }
        set.options.heightMap.clear();
    }

    if (material) {
        shape.baseMaps.front().color = glm::vec3(material->swatch) / 255.0f;
        set.options.mask = MaskType::Index;
        set.fallback = material->id; // Which fills the unpainted shape.
    }
    m_filledMask.update(set, snapshot.library);
    return {{shape, snapshot.library}, {m_filledMask}};
}

} // namespace mw
