#pragma once

#include "core/shading/ShaderConstants.h"

namespace mw {

/// A variant of the shading source, and the choices that an engine's wrapper adds to it.
///
/// Engines' materials cannot store an array. So each material that a mask picks gets a slot of
/// named vectors, and the shader selects among the slots by slice.
struct EngineShader {
    ShaderVariant variant;
    int slotCount = 4; ///< A multiple of 4.
    int uvChannel = 0;
    int secondUvChannel = 0;
    bool cutOut = false;
    bool twoSided = false;

    /// The variant's, with CUT_OUT, TWO_SIDED, LOCAL_FRAME and WORLD_FRAME.
    QStringList flags() const;
    /// Such as "IndexSmooth_v3fa8c2d1": differs whenever the choices or the source do, so that
    /// no export changes the shader of another.
    QString name() const;
    /// Such as "IndexSmooth".
    QString style() const;
    /// Every float4 that it reads, slots included.
    QStringList vectorNames() const;
    /// Defines MW_SLICE over the slots, whose names have `prefix` in front.
    QString sliceMacro(const QString& prefix) const;
    /// With no base maps, effect or tessellation: what mwAddDetail needs.
    EngineShader detailOnly() const;
    /// With no colour or normals: what mwDisplacement needs.
    EngineShader displacementOnly() const;

    auto operator<=>(const EngineShader&) const = default;
};

/// Of vectorNames, those that mwAddDetail reads.
QStringList withoutBaseVectors(const QStringList& names);

/// The values of EngineShader::vectorNames, with a slot for each of `slices`.
std::vector<NamedVector> vectorValues(const EngineShader& shader, const ShaderConstants& constants,
                                      const std::vector<int>& slices);

} // namespace mw
