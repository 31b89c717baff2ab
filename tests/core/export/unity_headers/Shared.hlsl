// Stand-ins for the little of Unity that exported shaders use, with Unity's names and types.
// In place of lighting they show one value of the surface, chosen by Shown.
#ifndef SHARED_STAND_IN
#define SHARED_STAND_IN

float4 ToClip0, ToClip1, ToClip2, ToClip3;
float4 Shown; // x is 0 for colour, 1 for the normal, 2 for emission.
float4 _WorldSpaceCameraPos, _ProjectionParams, _ScreenParams, _Time;
float4 unity_OrthoParams, unity_WorldTransformParams;

static const float4x4 Identity = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
static const float4x4 unity_CameraToWorld = float4x4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);
#define UNITY_MATRIX_M Identity
#define UNITY_MATRIX_V float4x4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
#define UNITY_MATRIX_VP float4x4(ToClip0, ToClip1, ToClip2, ToClip3)
#define UNITY_REVERSED_Z 1
#define UNITY_NEAR_CLIP_VALUE 1.0

#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(from)
#define UNITY_TRANSFER_INSTANCE_ID(from, to)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(to)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(from)

// On desktop, x is in red or in alpha, and the other is 1.
float3 UnpackNormal(float4 texel)
{
    float2 lean = float2(texel.r * texel.a, texel.g) * 2 - 1;
    return float3(lean, sqrt(1 - saturate(dot(lean, lean))));
}

float4 Show(float3 color, float3 normal, float3 emission)
{
    return float4(Shown.x == 0 ? color : Shown.x == 1 ? normal : emission, 1);
}

#endif
