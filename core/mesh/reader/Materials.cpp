#include "core/mesh/reader/Materials.h"

#include "core/base/Limits.h"
#include "core/image/ImageFile.h"

#include <QUrl>

#include <assimp/GltfMaterial.h>
#include <glm/gtc/color_space.hpp>

namespace mw {
namespace {

class MaterialReader {
public:
    MaterialReader(const SceneFile& file, const aiMaterial& material, Mesh& mesh)
        : m_file(file), m_material(material), m_mesh(mesh)
    {
    }

    BaseMaps read()
    {
        BaseMaps maps;
        maps.colorMap = map({aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        // OBJ has no keyword for normal maps, so they arrive as bump maps. The caller tells which.
        maps.normalMap =
            map({aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
        maps.emissiveMap = map({aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        maps.occlusionMap = map({aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP});
        maps.twoSided = value(AI_MATKEY_TWOSIDED, 0) != 0;
        if (m_file.isGltf()) {
            readGltfFactors(maps);
        } else {
            readClassicFactors(maps);
        }
        return maps;
    }

private:
    template <class Value>
    Value value(const char* key, unsigned type, unsigned index, Value fallback) const
    {
        m_material.Get(key, type, index, fallback);
        return fallback;
    }

    static float unit(float number) { return number > 0 ? std::min(number, 1.0f) : 0; }

    glm::vec3 color(const char* key, unsigned type, unsigned index, float fallback) const
    {
        const aiColor3D found = value(key, type, index, aiColor3D(fallback));
        return {unit(found.r), unit(found.g), unit(found.b)};
    }

    /// The first of these kinds that the material has on UV set 0.
    QString map(std::initializer_list<aiTextureType> types)
    {
        for (const aiTextureType type : types) {
            aiString name;
            if (m_material.GetTexture(type, 0, &name) != AI_SUCCESS || name.length == 0 ||
                (type == aiTextureType_LIGHTMAP && value(AI_MATKEY_UVWSRC(type, 0), 0) != 0)) {
                continue;
            }
            const auto [texture, index] = m_file.scene().GetEmbeddedTextureAndIndex(name.C_Str());
            if (texture) {
                const QString key = '*' + QString::number(index);
                m_mesh.embeddedImages[key] = bytesOf(*texture);
                return key;
            }
            const QString path =
                m_file.isGltf() ? QUrl::fromPercentEncoding(name.C_Str()) : toQt(name);
            return path.startsWith('*') ? QString() : path.trimmed().remove('"').replace('\\', '/');
        }
        return {};
    }

    static QByteArray bytesOf(const aiTexture& texture)
    {
        if (texture.mHeight == 0) {
            return {reinterpret_cast<const char*>(texture.pcData), qsizetype(texture.mWidth)};
        }
        Rgba8Image image(int(texture.mWidth), int(texture.mHeight));
        std::transform(texture.pcData, texture.pcData + image.texels.size(), image.texels.begin(),
                       [](aiTexel texel) { return Rgba8(texel.r, texel.g, texel.b, texel.a); });
        return encodePng(image);
    }

    void readGltfFactors(BaseMaps& maps)
    {
        maps.color = glm::convertLinearToSRGB(color(AI_MATKEY_COLOR_DIFFUSE, 1));
        maps.emissive = glm::convertLinearToSRGB(color(AI_MATKEY_COLOR_EMISSIVE, 0));
        maps.roughnessMap = map({aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_UNKNOWN});
        maps.roughnessChannel = Channel::Green;
        maps.roughness = unit(value(AI_MATKEY_ROUGHNESS_FACTOR, 1.0f));
        maps.metallicMap = maps.roughnessMap;
        maps.metallicChannel = Channel::Blue;
        maps.metallic = unit(value(AI_MATKEY_METALLIC_FACTOR, 1.0f));
        if (toQt(value(AI_MATKEY_GLTF_ALPHAMODE, aiString())) == "MASK") {
            maps.alphaCutoff = unit(value(AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f));
        }
        // All metal and all rough is what glTF makes of a material that says nothing.
        if (maps.metallicMap.isEmpty() && maps.metallic == 1 && maps.roughness == 1) {
            maps.metallic = 0;
        }
    }

    /// In FBX, OBJ and COLLADA a map replaces its factor.
    void readClassicFactors(BaseMaps& maps)
    {
        maps.color = maps.colorMap.isEmpty() ? color(AI_MATKEY_COLOR_DIFFUSE, 0.6f) : glm::vec3(1);
        maps.emissive = glm::vec3(maps.emissiveMap.isEmpty() ? 0 : 1);
        maps.roughnessMap = map({aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS});
        if (maps.roughnessMap.contains("gloss", Qt::CaseInsensitive) ||
            maps.roughnessMap.contains("spec", Qt::CaseInsensitive)) {
            maps.roughnessMap.clear();
        }
        maps.roughness = maps.roughnessMap.isEmpty() ? maps.roughness : 1;
        maps.metallicMap = map({aiTextureType_METALNESS});
        maps.metallic = maps.metallicMap.isEmpty() ? 0 : 1;
        aiString opacity;
        aiString diffuse;
        if (m_material.GetTexture(aiTextureType_OPACITY, 0, &opacity) == AI_SUCCESS &&
            m_material.GetTexture(aiTextureType_DIFFUSE, 0, &diffuse) == AI_SUCCESS &&
            opacity == diffuse) {
            maps.alphaCutoff = 0.5f;
        }
    }

    const SceneFile& m_file;
    const aiMaterial& m_material;
    Mesh& m_mesh;
};

QString uniqueName(const QString& wanted, const std::vector<MeshMaterial>& others)
{
    const QString stem = wanted.isEmpty() ? "Material" : wanted;
    QString name = stem;
    const auto clashes = [&](const MeshMaterial& other) {
        return other.name.toCaseFolded() == name.toCaseFolded();
    };
    for (int number = 2; std::ranges::any_of(others, clashes); ++number) {
        name = stem + ' ' + QString::number(number);
    }
    return name;
}

} // namespace

void readMaterials(const SceneFile& file, Mesh& mesh)
{
    const aiScene& scene = file.scene();
    std::vector<bool> used(scene.mNumMaterials);
    for (const std::uint32_t material : mesh.materialOf) {
        if (material >= used.size()) {
            throw damagedMesh(file.path(), Text::tr("a face has no material"));
        }
        used[material] = true;
    }
    if (std::count(used.begin(), used.end(), true) > limits::textureSets) {
        throw Error(
            file.path(),
            Text::tr("The mesh is over the limit of %1 materials.").arg(limits::textureSets),
            Text::tr("Merge some, or export one character alone."));
    }
    std::vector<std::uint32_t> renumbered(used.size());
    for (size_t index = 0; index < used.size(); ++index) {
        if (used[index]) {
            const aiMaterial& material = *scene.mMaterials[index];
            renumbered[index] = std::uint32_t(mesh.materials.size());
            mesh.materials.push_back(
                {uniqueName(toQt(material.GetName()).trimmed(), mesh.materials),
                 MaterialReader(file, material, mesh).read()});
        }
    }
    for (std::uint32_t& material : mesh.materialOf) {
        material = renumbered[material];
    }
}

} // namespace mw
