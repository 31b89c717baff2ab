#include "Shared.hlsl"

#define UNITY_MATRIX_I_M Identity
#define UNITY_TEXTURE_INCLUDED

struct UnityTexture2D { Texture2D tex; SamplerState samplerstate; };
struct UnityTexture2DArray { Texture2DArray tex; SamplerState samplerstate; };

float3 GetWorldSpaceNormalizeViewDir(float3 position) { return normalize(_WorldSpaceCameraPos.xyz - position); }
float2 GetNormalizedScreenSpaceUV(float4 pixel) { return pixel.xy / _ScreenParams.xy; }
float4 ComputeScreenPos(float4 positionCS) { return positionCS; }
float ComputeFogFactor(float depth) { return 0; }
float3 MixFog(float3 color, float factor) { return color; }
float2 PackNormalOctQuadEncode(float3 normal) { return normal.xy; }
float3 PackFloat2To888(float2 value) { return value.xyy; }
