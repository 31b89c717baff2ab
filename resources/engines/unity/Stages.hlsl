// What URP and the Built-in pipeline share: the material's data, and every stage before lighting.
// The pipeline defines MW_WORLD_TO_OBJECT, and each pass the two functions declared below.

{{textures}}

CBUFFER_START(UnityPerMaterial)
{{vectors}}
CBUFFER_END

// In a gamma project samplers leave sRGB as it is, and lighting expects it so.
#if defined(UNITY_COLORSPACE_GAMMA)
#define MW_LINEAR(color) mwToLinear(color)
#define MW_PROJECT_COLOR(color) mwToSrgb(color)
#else
#define MW_PROJECT_COLOR(color) (color)
#endif

{{sliceMacro}}

{{functions}}

float4 mwToClip(float3 positionWS, float3 normalWS);
bool mwPassSeesFromCamera();

struct MwAttributes {
    float4 position : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float2 uv : TEXCOORD{{uvChannel}};
#if OWN_SECOND_UV
    float2 secondUv : TEXCOORD{{secondUvChannel}};
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// In world space.
struct MwVertex {
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
    float4 tangent : TEXCOORD2;
    float4 uvs : TEXCOORD3;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct MwPixel {
    float4 positionCS : SV_POSITION;
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
    float4 tangent : TEXCOORD2;
    float4 uvs : TEXCOORD3;
    float3 restPosition : TEXCOORD4; // Before displacement, which patterns ignore.
    UNITY_VERTEX_INPUT_INSTANCE_ID
    UNITY_VERTEX_OUTPUT_STEREO
};

float3 mwBitangent(float3 normal, float4 tangent)
{
    return cross(normal, tangent.xyz) * tangent.w;
}

MwPoint mwPointAt(float3 positionWS, float3 normalWS, float4 tangent, float4 uvs)
{
    float2 uv = uvs.xy;
    float3 tangentWS = tangent.xyz;
    float3 bitangentWS = mwBitangent(normalWS, tangent);
#if EFFECT
    float2 secondUv = uvs.zw;
    float4 positionCS = mul(UNITY_MATRIX_VP, float4(positionWS, 1.0));
    float2 screen = positionCS.xy / positionCS.w * float2(0.5, 0.5 * _ProjectionParams.x) + 0.5;
    float time = _Time.y;
#endif
#if LOCAL_FRAME
    float3 positionOS = mul(MW_WORLD_TO_OBJECT, float4(positionWS, 1.0)).xyz;
    float3 normalOS = mul(normalWS, (float3x3)UNITY_MATRIX_M);
    float3 tangentOS = mul((float3x3)MW_WORLD_TO_OBJECT, tangentWS);
    float3 bitangentOS = mul((float3x3)MW_WORLD_TO_OBJECT, bitangentWS);
#endif
{{unity/Point.hlsl}}
    return at;
}

MwVertex mwToWorld(MwAttributes attributes)
{
    MwVertex corner = (MwVertex)0;
    UNITY_SETUP_INSTANCE_ID(attributes);
    UNITY_TRANSFER_INSTANCE_ID(attributes, corner);
    corner.position = mul(UNITY_MATRIX_M, float4(attributes.position.xyz, 1.0)).xyz;
    corner.normal = mwUnit(mul(attributes.normal, (float3x3)MW_WORLD_TO_OBJECT));
    corner.tangent.xyz = mwUnit(mul((float3x3)UNITY_MATRIX_M, attributes.tangent.xyz));
    corner.tangent.w = attributes.tangent.w * (unity_WorldTransformParams.w < 0.0 ? -1.0 : 1.0);
    corner.uvs = attributes.uv.xyxy;
#if OWN_SECOND_UV
    corner.uvs.zw = attributes.secondUv;
#endif
    return corner;
}

MwPixel mwProject(MwVertex corner, float3 position)
{
    MwPixel pixel = (MwPixel)0;
    UNITY_TRANSFER_INSTANCE_ID(corner, pixel);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(pixel);
    pixel.positionCS = mwToClip(position, corner.normal);
    pixel.position = position;
    pixel.normal = corner.normal;
    pixel.tangent = corner.tangent;
    pixel.uvs = corner.uvs;
    pixel.restPosition = corner.position;
    return pixel;
}

#if TESSELLATED
{{unity/Tessellation.hlsl}}
#else
MwPixel MwVertexStage(MwAttributes attributes)
{
    MwVertex corner = mwToWorld(attributes);
    return mwProject(corner, corner.position);
}
#endif

// For a specular workflow, in the project's colour space.
struct MwLit {
    float3 albedo;
    float3 specular;
    float3 emission;
    float3 normal; // In world space.
    float smoothness;
    float occlusion;
};

MwLit mwLitSurface(MwPixel pixel, bool isFront)
{
    MwPoint at = mwPointAt(pixel.restPosition, pixel.normal, pixel.tangent, pixel.uvs);
    MwSurface surface = mwShade(at);
#if CUT_OUT
    clip(surface.alpha);
#endif
    float3 reflectance = 0.08 * surface.specular;
    float3 normal = surface.normal.x * pixel.tangent.xyz + surface.normal.z * pixel.normal +
                    surface.normal.y * mwBitangent(pixel.normal, pixel.tangent);
    MwLit shaded;
    shaded.albedo = MW_PROJECT_COLOR(surface.color * (1.0 - surface.metallic));
    shaded.specular = MW_PROJECT_COLOR(lerp(reflectance, surface.color, surface.metallic));
    shaded.emission = MW_PROJECT_COLOR(surface.emissive);
    shaded.normal = normalize(isFront ? normal : -normal);
    shaded.smoothness = 1.0 - surface.roughness;
    shaded.occlusion = surface.occlusion;
    return shaded;
}

void mwCutOut(MwPixel pixel)
{
#if CUT_OUT
    MwPoint at = mwBlankPoint();
    at.uv = pixel.uvs.xy;
    clip(mwBaseSurface(at).alpha);
#endif
}
