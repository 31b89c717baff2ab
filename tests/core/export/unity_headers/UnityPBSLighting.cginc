float4 _LightColor0, unity_SpecCube0_HDR, unity_SpecCube1_HDR;

struct UnityLight { float3 color, dir; };
struct UnityGI { UnityLight light; };
struct UnityGIInput { UnityLight light; float3 worldPos, worldViewDir, ambient; float atten; float4 probeHDR[2]; };
struct SurfaceOutputStandardSpecular { float3 Albedo, Specular, Normal, Emission; float Smoothness, Occlusion, Alpha; };

float3 ShadeSHPerVertex(float3 normal, float3 ambient) { return ambient; }
void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular surface, UnityGIInput place, inout UnityGI lighting) {}
float4 LightingStandardSpecular(SurfaceOutputStandardSpecular surface, float3 toCamera, UnityGI lighting)
{
    Lit = Show(surface.Albedo, surface.Normal, float3(0, 0, 0));
    return Lit;
}
