#pragma once

#include "core/document/BakedMask.h"
#include "core/shading/ShaderVariant.h"

namespace mw {

constexpr int rowsPerSlice = 4;

struct NamedVector {
    QString name; ///< In the source: "MwMaskGrid".
    glm::vec4 value{0};

    bool operator==(const NamedVector&) const = default;
};

/// Every number that the shading source reads. Lengths are metres and colours are linear, so an
/// engine must take each as a plain vector, never as a colour.
struct ShaderConstants {
    std::vector<NamedVector> vectors; ///< Those of shaderVectorNames, in that order.
    std::vector<glm::vec4> slices;    ///< MwSlices: rowsPerSlice for each of the N slices.

    /// One that the variant has.
    glm::vec4& vector(const QString& name)
    {
        return std::ranges::find(vectors, name, &NamedVector::name)->value;
    }
    glm::vec4 vector(const QString& name) const
    {
        return std::ranges::find(vectors, name, &NamedVector::name)->value;
    }

    bool operator==(const ShaderConstants&) const = default;
};

QStringList shaderVectorNames(const ShaderVariant& variant);

/// `masks` has one for each set.
ShaderConstants shaderConstants(const Snapshot& snapshot, const std::vector<BakedMask>& masks,
                                int meshMaterial);

/// The least and the greatest offset along the normal, in metres, that the set's displacement can
/// give with heights of 0..1. Zero while its tessellation is off.
glm::vec2 displacementRange(const TextureSet& set, const Library& library);

/// The mesh's bounds, grown by the displacement.
Box displacedBounds(const Snapshot& snapshot);

} // namespace mw
