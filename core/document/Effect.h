#pragma once

#include "core/document/SetOptions.h"

#include <glm/glm.hpp>

namespace mw {

enum class EffectProjection { Off, TriplanarLocal, TriplanarWorld, Cylindrical, Screen, SecondUv };

/// A tinted, emissive, panning texture that ignores the UV layout. Paths are absolute, or empty.
struct Effect {
    EffectProjection projection = EffectProjection::Off;
    QString texture;
    glm::vec3 tint{0.4f, 0.8f, 1.0f}; ///< sRGB.
    float intensity = 1;
    float scale = 2; ///< Repeats per metre, or per unit of the screen or the UV set.
    float sharpnessX = 5;
    float sharpnessY = 5;
    float sharpnessZ = 5;
    float panX = 0; ///< Tiles a second.
    float panY = 0.1f;

    float distortion = 0; ///< Tiles.
    QString distortionA;
    float distortionAScale = 1; ///< Times `scale`.
    float distortionAPanX = 0.05f;
    float distortionAPanY = 0;
    QString distortionB;
    float distortionBScale = 1;
    float distortionBPanX = 0;
    float distortionBPanY = 0.05f;

    QString mask; ///< In the painted UV set.

    bool operator==(const Effect&) const = default;
};

const OptionTable<Effect>& effectTable();

} // namespace mw
