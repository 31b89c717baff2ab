#pragma once

#include "core/export/Target.h"
#include "core/export/engine/EngineShader.h"
#include "core/export/images/ExportImage.h"

namespace mw {

/// What decides how an engine must import a picture.
enum class TextureKind {
    IndexMask,
    BlendMask,
    SplatMask,
    Damping,
    Height,
    Color,
    Normal,
    Data,
    DataInAlpha, ///< Data for which RGB under zero alpha matters.
    NormalArray,
    ColorArray,
    HeightArray,
};

/// "index_mask", "normal_array".
QString textureKindName(TextureKind kind);
TextureKind arrayKind(TextureRole role);

struct EngineTexture {
    QString stem; ///< A file name without its extension, unique within the character.
    TextureKind kind = TextureKind::Data;
    ExportImage image;
};

/// One mesh material, ready for an engine.
struct EngineMaterial {
    int meshMaterial = 0;
    int set = 0;
    QString name;
    QString fileName; ///< Unique within the character.
    EngineShader shader;
    ShaderConstants constants;
    std::vector<NamedVector> vectors; ///< The constants, with the slices in slots.
    /// Into EngineCharacter::textures. The arrays are the library's, and are not here.
    std::map<TextureRole, int> textures;
};

struct EngineCharacter {
    std::vector<EngineTexture> textures; ///< Each picture once, however many materials read it.
    std::vector<EngineMaterial> materials;
};

/// `green` is the engine's, to which base normal maps are turned. Unset, the character's own maps
/// are left out, and only masks and damping maps remain. Throws Error if a map's file is gone.
EngineCharacter engineCharacter(const ExportJob& job, std::optional<Green> green);

/// Each of EngineShader::flags that some exported material has.
QStringList flagsOf(const Snapshot& snapshot);

QStringList sentencesThatApply(std::initializer_list<std::pair<bool, QString>> sentences);

/// What no engine reproduces, as sentences.
QStringList commonEngineLimits(const Snapshot& snapshot);

QJsonArray vectorJson(glm::vec4 value);

} // namespace mw
