#pragma once

#include "core/export/engine/EngineShader.h"

#include <QJsonObject>

namespace mw {

/// An argument of a function, and a pin of the Custom Function node that calls it.
struct GraphPort {
    enum class Type { Float, Float2, Float3, Float4, Texture, TextureArray };

    QString name;
    Type type = Type::Float4;
    /// For an input, the class of Shader Graph node that feeds it; empty for a property of the same
    /// name. For an output, the block that it feeds, or its name among a sub-graph's outputs.
    QString link;
    /// That node's settings, or that property's.
    QJsonObject settings;
};

/// One function body made from the shading source. Shader Graph passes textures as arguments, which
/// the source's own functions would not see.
struct GraphFunction {
    QString name;
    EngineShader shader;
    std::vector<GraphPort> inputs;
    std::vector<GraphPort> outputs;
    QString statements; ///< The template that holds them.

    /// With plain HLSL arguments, and then as `name`_float with Shader Graph's.
    QString hlsl() const;
};

GraphFunction surfaceFunction(const EngineShader& shader);
GraphFunction displacementFunction(const EngineShader& shader);
/// It has no slots: its include must define MW_SLICE.
GraphFunction detailFunction(const EngineShader& shader, const QString& name);

} // namespace mw
