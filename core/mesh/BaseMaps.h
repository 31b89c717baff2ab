#pragma once

#include "core/library/Material.h"

namespace mw {

enum class Channel { Red, Green, Blue, Alpha };

/// The character's own textures, for one mesh material. A map is an absolute path, the name of
/// an embedded image, or empty. Each factor multiplies its map, or stands alone without one.
struct BaseMaps {
    QString colorMap;
    glm::vec3 color{0.6f}; ///< sRGB.
    float alphaCutoff = 0; ///< Colour alpha below this is cut out; 0 is opaque.
    QString normalMap;
    Green green = Green::Up;
    QString roughnessMap;
    Channel roughnessChannel = Channel::Red;
    float roughness = 0.7f;
    QString metallicMap;
    Channel metallicChannel = Channel::Red;
    float metallic = 0;
    QString occlusionMap;
    Channel occlusionChannel = Channel::Red;
    QString emissiveMap;
    glm::vec3 emissive{0}; ///< sRGB.
    bool twoSided = false;

    bool operator==(const BaseMaps&) const = default;
};

const OptionTable<BaseMaps>& baseMapTable();

} // namespace mw
