#include "Shared.hlsl"

#define unity_WorldToObject Identity
#define UNITY_FOG_COORDS(index) float fogCoord : TEXCOORD##index;
#define UNITY_TRANSFER_FOG(to, positionCS) to.fogCoord = positionCS.z
#define UNITY_APPLY_FOG_COLOR(coordinate, color, fog) color += 0 * coordinate * fog
#define UNITY_APPLY_FOG(coordinate, color) color = Shown.x == 2 ? color : Lit

static float4 Lit; // What the lighting function showed, before emission was added.

float3 UnityWorldSpaceViewDir(float3 position) { return _WorldSpaceCameraPos.xyz - position; }
float3 UnityWorldSpaceLightDir(float3 position) { return float3(0, 1, 0); }
float4 UnityClipSpaceShadowCasterPos(float4 position, float3 normal) { return mul(UNITY_MATRIX_VP, position); }
float4 UnityApplyLinearShadowBias(float4 positionCS) { return positionCS; }
