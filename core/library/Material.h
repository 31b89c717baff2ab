#pragma once

#include "core/library/MaterialId.h"

#include <QString>

#include <glm/glm.hpp>

#include <optional>

namespace mw {

template <class Owner>
class OptionTable;

enum class ColorMode { None, Overlay, Overlap };
enum class Projection { Uv, Triplanar };
enum class Green { Up, Down };

struct MaterialOptions {
    float scaleX = 8; ///< Repeats per metre.
    float scaleY = 8;
    float offsetX = 0; ///< Tiles.
    float offsetY = 0;
    float rotation = 0; ///< Degrees.
    float normalScale = 1;
    ColorMode mode = ColorMode::Overlay;
    float colorScale = 1;
    bool center = true;
    float value = 0;
    float threshold = 0.05f;
    std::optional<float> roughness;
    float heightScale = 0; ///< Metres.
    Projection projection = Projection::Uv;
    float sharpness = 5;

    bool operator==(const MaterialOptions&) const = default;
};

const OptionTable<MaterialOptions>& materialOptionTable();

struct Material {
    MaterialId id;
    QString name;
    glm::u8vec3 swatch{128}; ///< sRGB.
    QString normalMap;       ///< Absolute paths; empty for no map.
    QString heightMap;
    QString colorMap;
    Green green = Green::Up; ///< Of the normal map's file.
    MaterialOptions options;

    bool isPlain() const
    {
        return normalMap.isEmpty() && heightMap.isEmpty() && colorMap.isEmpty();
    }
    bool operator==(const Material&) const = default;
};

} // namespace mw
