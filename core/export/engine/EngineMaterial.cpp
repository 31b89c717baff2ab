#include "core/export/engine/EngineMaterial.h"

#include "core/base/Error.h"
#include "core/export/folder/FileNames.h"
#include "core/export/images/MapImages.h"
#include "core/export/images/MaskFile.h"

namespace mw {
namespace {

EngineShader shaderOf(const Snapshot& snapshot, int meshMaterial)
{
    const Character& character = snapshot.character;
    const BaseMaps& base = character.baseMaps[size_t(meshMaterial)];
    EngineShader shader{.variant = shaderVariant(snapshot, meshMaterial),
                        .uvChannel = character.surface->uvChannel(),
                        .cutOut = base.alphaCutoff > 0,
                        .twoSided = base.twoSided};
    if (shader.variant.effect == EffectProjection::SecondUv) {
        shader.secondUvChannel = character.surface->secondUvChannel();
    }
    return shader;
}

/// Doubling keeps the shaders of a cast few. A studio's master must outlast any change of paint.
int slotsFor(size_t materials, bool isForOwnMaster)
{
    return std::max(int(std::bit_ceil(materials)), isForOwnMaster ? 16 : 4);
}

TextureKind maskKind(MaskType type)
{
    return type == MaskType::Index   ? TextureKind::IndexMask
           : type == MaskType::Blend ? TextureKind::BlendMask
                                     : TextureKind::SplatMask;
}

TextureKind mapKind(const ShaderTexture& texture, const BaseMaps& base)
{
    const std::array channels{base.roughnessChannel, base.metallicChannel, base.occlusionChannel};
    return texture.srgb                                        ? TextureKind::Color
           : texture.role == TextureRole::NormalMap            ? TextureKind::Normal
           : texture.role == TextureRole::HeightMap            ? TextureKind::Height
           : std::ranges::count(channels, Channel::Alpha) != 0 ? TextureKind::DataInAlpha
                                                               : TextureKind::Data;
}

/// Gathers a character's materials, and the pictures that they share.
class Gatherer {
public:
    Gatherer(const ExportJob& job, std::optional<Green> green)
        : m_job(job),
          m_shaded(job.snapshot),
          m_green(green),
          m_fileName(exportTarget(job.settings.target).fileName)
    {
        // The shader need not flip what the export has turned already.
        for (BaseMaps& base : m_shaded.character.baseMaps) {
            base.green = green ? Green::Up : base.green;
        }
    }

    void addSet(int index);
    EngineCharacter take() { return std::move(m_result); }

private:
    void addMaps(EngineMaterial& material);
    int add(const QString& name, TextureKind kind, ExportImage image);

    const ExportJob& m_job;
    Snapshot m_shaded;
    std::optional<Green> m_green;
    std::function<QString(const QString&)> m_fileName;
    UniqueNames m_setNames;
    UniqueNames m_materialNames;
    EngineCharacter m_result;
};

void Gatherer::addSet(int index)
{
    const TextureSet& set = m_shaded.character.sets[size_t(index)];
    const BakedMask& mask = m_job.masks[size_t(index)];
    const QString setName = m_setNames.take(m_fileName(set.name));
    const std::vector<int> slices = slicesPicked(mask, *m_shaded.library);
    std::map<TextureRole, int> shared{
        {TextureRole::Mask,
         add(setName + "_Mask", maskKind(set.options.mask), maskImage(mask.encoded()))}};
    if (set.options.tessellation != Tessellation::Off) {
        shared[TextureRole::Damping] =
            add(setName + "_Damping", TextureKind::Damping, dampingImage(set));
    }
    for (const int meshMaterial : set.meshMaterials) {
        const QString& name = m_shaded.character.mesh().materials[size_t(meshMaterial)].name;
        EngineMaterial material{.meshMaterial = meshMaterial,
                                .set = index,
                                .name = name,
                                .fileName = m_materialNames.take(m_fileName(name)),
                                .shader = shaderOf(m_shaded, meshMaterial),
                                .constants = shaderConstants(m_shaded, m_job.masks, meshMaterial),
                                .textures = shared};
        material.shader.slotCount = slotsFor(slices.size(), m_job.settings.detailStep);
        material.vectors = vectorValues(material.shader, material.constants, slices);
        if (m_green) {
            addMaps(material);
        }
        m_result.materials.push_back(std::move(material));
    }
}

void Gatherer::addMaps(EngineMaterial& material)
{
    const Character& character = m_job.snapshot.character;
    const BaseMaps& base = character.baseMaps[size_t(material.meshMaterial)];
    for (const ShaderTexture& texture : shaderTextures(material.shader.variant)) {
        const QString map = texturePath(character, material.meshMaterial, texture.role);
        if (map.isEmpty()) {
            continue;
        }
        const TextureKind kind = mapKind(texture, base);
        const TexelForm form = kind == TextureKind::Normal   ? TexelForm{3, base.green != m_green}
                               : kind == TextureKind::Height ? TexelForm{1}
                                                             : TexelForm{4};
        ExportImage image = mapImage(character.surface->sharedMesh(), map, form);
        const auto same = std::ranges::find_if(m_result.textures, [&](const EngineTexture& other) {
            return other.kind == kind && other.image.recipe == image.recipe;
        });
        // "MwColorMap" ends a file's name as "_ColorMap".
        material.textures[texture.role] =
            same != m_result.textures.end()
                ? int(same - m_result.textures.begin())
                : add(material.fileName + '_' + texture.name.mid(2), kind, std::move(image));
    }
}

int Gatherer::add(const QString& name, TextureKind kind, ExportImage image)
{
    m_result.textures.push_back({m_job.name + '_' + name, kind, std::move(image)});
    return int(m_result.textures.size()) - 1;
}

} // namespace

QString textureKindName(TextureKind kind)
{
    return QStringList{"index_mask", "blend_mask",   "splat_mask",  "damping",
                       "height",     "color",        "normal",      "data",
                       "data",       "normal_array", "color_array", "height_array"}[int(kind)];
}

TextureKind arrayKind(TextureRole role)
{
    return role == TextureRole::NormalArray  ? TextureKind::NormalArray
           : role == TextureRole::ColorArray ? TextureKind::ColorArray
                                             : TextureKind::HeightArray;
}

EngineCharacter engineCharacter(const ExportJob& job, std::optional<Green> green)
{
    Gatherer gatherer(job, green);
    for (size_t set = 0; set < job.snapshot.character.sets.size(); ++set) {
        if (job.snapshot.character.sets[set].isActive()) {
            gatherer.addSet(int(set));
        }
    }
    return gatherer.take();
}

QStringList flagsOf(const Snapshot& snapshot)
{
    QStringList flags;
    for (const TextureSet& set : snapshot.character.sets) {
        for (const int material : set.isActive() ? set.meshMaterials : std::vector<int>()) {
            flags += shaderOf(snapshot, material).flags();
        }
    }
    return flags;
}

QStringList sentencesThatApply(std::initializer_list<std::pair<bool, QString>> sentences)
{
    QStringList applying;
    for (const auto& [applies, sentence] : sentences) {
        if (applies) {
            applying.push_back(sentence);
        }
    }
    return applying;
}

QStringList commonEngineLimits(const Snapshot& snapshot)
{
    return sentencesThatApply(
        {{snapshot.character.surface->uvChannel() != 0,
          Text::tr("The paint is not on the mesh's first UV set, from which the engine makes its "
                   "tangents. Detail normals will lean wrongly where the two sets differ in "
                   "direction.")}});
}

QJsonArray vectorJson(glm::vec4 value)
{
    return {toJson(value.x), toJson(value.y), toJson(value.z), toJson(value.w)};
}

} // namespace mw
