// Maskwright's shading, in the subset that GLSL and HLSL share. UVs are V-up, normal maps are
// green-up, and space is right-handed, Y-up metres.
//
// So that it can be flattened into one function body, a function returns only in its last
// statement, takes no `out` parameters, and is not called from a loop's header or an `else if`.

struct MwFrame {
    float3 position;
    float3 normal;    // Unit length.
    float3 tangent;   // Towards +U.
    float3 bitangent; // Towards +V.
};

struct MwPoint {
    float2 uv;
    float2 secondUv;
    float2 screen; // In heights of the screen, Y up.
    float time;    // Seconds.
    MwFrame local;
    MwFrame world;
};

struct MwSurface {
    float3 color; // Linear.
    float alpha;  // Cut out below 0.
    float3 normal; // In tangent space.
    float3 emissive;
    float roughness;
    float metallic;
    float specular; // 0.5 reflects 4% head-on.
    float occlusion;
    float effectShare; // How much of the pixel is of materials that carry the effect.
};

// How coordinates change to the next pixel. Taken before any branch or per-material transform,
// which would draw a line along each border.
struct MwSlopes {
    float2 uvX;
    float2 uvY;
    float3 positionX;
    float3 positionY;
};

// One of the three planes of a triplanar projection. Seen from outside, `across` runs right and
// `up` runs up, so a pattern is never mirrored, and one that pans circles the body.
struct MwPlane {
    float3 across;
    float3 up;
    float weight;
};

MwPoint mwBlankPoint()
{
    MwPoint blank;
    blank.uv = float2(0.0, 0.0);
    blank.secondUv = blank.uv;
    blank.screen = blank.uv;
    blank.time = 0.0;
    blank.local.position = float3(0.0, 0.0, 0.0);
    blank.local.normal = float3(0.0, 0.0, 1.0);
    blank.local.tangent = float3(1.0, 0.0, 0.0);
    blank.local.bitangent = float3(0.0, 1.0, 0.0);
    blank.world = blank.local;
    return blank;
}

MwSurface mwBlankSurface()
{
    MwSurface blank;
    blank.color = float3(0.5, 0.5, 0.5);
    blank.alpha = 1.0;
    blank.normal = float3(0.0, 0.0, 1.0);
    blank.emissive = float3(0.0, 0.0, 0.0);
    blank.roughness = 0.5;
    blank.metallic = 0.0;
    blank.specular = 0.5;
    blank.occlusion = 1.0;
    blank.effectShare = 0.0;
    return blank;
}

MwSlopes mwSlopes(float2 uv, float3 position)
{
    MwSlopes slopes;
    slopes.uvX = MW_DDX(uv);
    slopes.uvY = MW_DDY(uv);
    slopes.positionX = MW_DDX(position);
    slopes.positionY = MW_DDY(position);
    return slopes;
}

float mwSum(float4 values)
{
    return dot(values, float4(1.0, 1.0, 1.0, 1.0));
}

float3 mwUnit(float3 direction)
{
    return direction * rsqrt(max(dot(direction, direction), 1e-12));
}

float3 mwToLinear(float3 encoded)
{
    float3 curve = pow(abs(encoded + 0.055) / 1.055, float3(2.4, 2.4, 2.4));
    return lerp(curve, encoded / 12.92, step(encoded, float3(0.04045, 0.04045, 0.04045)));
}

float3 mwToSrgb(float3 light)
{
    float3 curve = 1.055 * pow(max(light, 1e-6), float3(1.0, 1.0, 1.0) / 2.4) - 0.055;
    return lerp(curve, light * 12.92, step(light, float3(0.0031308, 0.0031308, 0.0031308)));
}

// Engines keep two channels of a normal map.
float3 mwNormalFrom(float2 lean)
{
    return float3(lean, sqrt(max(1.0 - dot(lean, lean), 1e-4)));
}

MwPlane mwPlane(int axis, float3 normal, float3 sharpness)
{
    // In logarithms, so that no sharpness can round all three weights to zero.
    float3 logs = log2(max(abs(normal), 1e-6)) * sharpness;
    float3 weights = exp2(logs - max(logs.x, max(logs.y, logs.z)));
    float3 chosen = float3(axis == 0 ? 1.0 : 0.0, axis == 1 ? 1.0 : 0.0, axis == 2 ? 1.0 : 0.0);
    float side = dot(normal, chosen) < 0.0 ? -1.0 : 1.0;

    MwPlane plane;
    plane.across = float3(chosen.y + chosen.z * side, 0.0, -chosen.x * side);
    plane.up = float3(0.0, 1.0 - chosen.y, -chosen.y * side);
    plane.weight = dot(weights, chosen) / (weights.x + weights.y + weights.z);
    return plane;
}

float2 mwOnPlane(MwPlane plane, float3 position)
{
    return float2(dot(position, plane.across), dot(position, plane.up));
}
