#pragma once

#include "core/document/Character.h"

namespace mw {

/// The discrete choices that a shader is compiled for. No number that a slider sets is among them.
struct ShaderVariant {
    bool masked = true; ///< False for a mesh material that has its base maps alone.
    MaskType mask = MaskType::Index;
    Border border = Border::Smooth;

    bool normalArray = false;
    bool colorArray = false;
    bool heightArray = false;
    bool triplanar = false; ///< Some material is.
    Space triplanarSpace = Space::Local;

    bool colorMap = false;
    bool normalMap = false;
    bool roughnessMap = false;
    bool metallicMap = false;
    bool occlusionMap = false;
    bool emissiveMap = false;

    bool tessellated = false;
    bool pnTriangles = false;
    bool heightMap = false;

    EffectProjection effect = EffectProjection::Off;
    bool effectTexture = false;
    bool distortionA = false;
    bool distortionB = false;
    bool effectMask = false;

    /// The names that `#if` finds true in the shading source.
    QStringList flags() const;

    auto operator<=>(const ShaderVariant&) const = default;
};

ShaderVariant shaderVariant(const Snapshot& snapshot, int meshMaterial);

/// The textures that the shading source samples. All repeat.
enum class TextureRole {
    Mask,
    NormalArray,
    ColorArray,
    HeightArray,
    ColorMap,
    NormalMap,
    RoughnessMap,
    MetallicMap,
    OcclusionMap,
    EmissiveMap,
    HeightMap,
    Damping,
    Effect,
    DistortionA,
    DistortionB,
    EffectMask,
};

struct ShaderTexture {
    TextureRole role = TextureRole::Mask;
    QString name; ///< In the source: "MwMask".
    bool isArray = false;
    bool srgb = false; ///< The sampler must linearise it.
};

/// Those that the variant needs, in the order of their roles.
std::vector<ShaderTexture> shaderTextures(const ShaderVariant& variant);

/// The picture that fills a role, as loadBaseImage takes it. Empty where the character names none,
/// and for the mask, the arrays and the damping map, which are made and not read.
QString texturePath(const Character& character, int meshMaterial, TextureRole role);

} // namespace mw
