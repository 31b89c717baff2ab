#pragma once

#include "core/export/engine/EngineMaterial.h"

namespace mw {

/// What a .mat points to, by GUID.
struct UnityMaterialLinks {
    QByteArray shader;
    bool isGraph = false;
    std::map<TextureRole, QByteArray> textures;
    /// Whether a material that has been switched to this shader stays with it.
    std::function<bool(const QByteArray& guid)> keepsShader;
};

/// An existing one keeps every property that Maskwright does not set.
OutputFile unityMaterial(const QString& path, const EngineMaterial& material,
                         const UnityMaterialLinks& links);

} // namespace mw
