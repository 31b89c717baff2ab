#pragma once

#include "core/shading/ShaderVariant.h"

namespace mw {

/// Unity's names have a leading underscore: _MwMask with sampler_MwMask. Unreal's texture MwMask
/// comes with MwMaskSampler, as a Custom node's inputs do.
enum class ShaderLanguage { Glsl, Unity, Unreal };

// The source in resources/shading works in V-up, green-up, Y-up, right-handed metres. A wrapper
// converts what it passes in and gets back; the preludes see to texture rows and the green
// channel, and a wrapper may replace any of their macros by defining it first. It offers:
//
//   struct MwPoint { float2 uv, secondUv, screen; float time; MwFrame local, world; };
//   struct MwFrame { float3 position, normal, tangent, bitangent; };
//   struct MwSurface { float3 color; float alpha; float3 normal; float3 emissive;
//                      float roughness, metallic, specular, occlusion; };
//   MwPoint mwBlankPoint();               then fill in what the variant needs
//   MwSurface mwShade(MwPoint at);        pixel stage; linear colour, tangent-space normal;
//                                         cut out where alpha < 0 (the cutoff is subtracted)
//   MwSurface mwAddDetail(MwPoint at, MwSurface base);      the detail step alone, over a base
//   MwSurface mwBlankSurface();                             that starts as this
// and in a tessellated variant:
//   float mwVertexFactor(float facing, float distance);     dot(normal, view); 0 m if orthographic
//   float mwEdgeFactor(float factorA, float factorB, float2 uvA, float2 uvB);
//   float mwInsideFactor(float3 vertexFactors);
//   bool mwPatchFacesAway(float3 facings);
//   bool mwPatchIsOutside(float4 plane, float3 a, float3 b, float3 c);    plane normal inwards
//   float3 mwPatchPosition(float3 weights, float2 uv, float3 a, float3 b, float3 c,
//                          float3 normalA, float3 normalB, float3 normalC);     flat or PN
//   float mwDisplacement(MwPoint at);     metres along the normal, damped; takes no derivatives
//
// It reads the textures of shaderTextures, the float4s of shaderVectorNames, and
// MW_SLICE(slice, row), which is MwSlices[slice * 4 + row] unless the wrapper defines it.

/// The prelude and the functions. Textures and constants must be declared before it.
QString shaderFunctions(const ShaderVariant& variant, ShaderLanguage language);

/// One function body, as a Custom node takes: the prelude, the structs, and `statements` with
/// every call into the source expanded in place. Each call must be in a statement of its own
/// within braces, and not in a loop's header or an `else if`.
QString flatShaderBody(const ShaderVariant& variant, const QString& statements,
                       ShaderLanguage language = ShaderLanguage::Unreal);

/// Keeps the lines that `#if NAME`, `#elif`, `#else` and `#endif` select. A condition joins names,
/// each with an optional `!`, by `&&` and `||`. Other directives, `#ifdef` among them, pass
/// through.
QString selectLines(const QString& source, const QStringList& flags);

} // namespace mw
