struct SurfaceData { float3 albedo, specular, normalTS, emission; float metallic, smoothness, occlusion, alpha; };
struct InputData {
    float3 positionWS, normalWS, viewDirectionWS, vertexLighting, bakedGI;
    float4 shadowCoord, shadowMask;
    float2 normalizedScreenSpaceUV;
};

float3 SampleSH(float3 normal) { return 0; }
float3 VertexLighting(float3 position, float3 normal) { return 0; }
float4 TransformWorldToShadowCoord(float3 position) { return float4(position, 0); }
float3 ApplyShadowBias(float3 position, float3 normal, float3 toLight) { return position; }
float4 UniversalFragmentPBR(InputData place, SurfaceData surface)
{
    return Show(surface.albedo, place.normalWS, surface.emission);
}
