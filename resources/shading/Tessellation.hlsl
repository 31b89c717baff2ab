#if TESSELLATED
// Tessellation and displacement with no cracks, and no knowledge of a patch's neighbours. What
// lies on an edge is a symmetric function of its two ends, so both sides agree on it. Where the
// two sides differ in UV or normal, the damping map is black and holds the edge straight and still.
//
// MwTessellation: maximum factor; power, 0 if uniform; start and end of the fade in metres.
// MwDisplacement: mid level; amount in metres; metres between the finest vertices; greatest reach.
// MwCulling: the facing below which a patch is dropped; 0; 0; 0.

float mwDamping(float2 uv)
{
    return MW_SAMPLE_LEVEL(MwDamping, MW_ST(uv), 0.0).r;
}

float mwVertexFactor(float facing, float metresAway)
{
    float span = max(MwTessellation.w - MwTessellation.z, 1e-6);
    float fade = 1.0 - saturate((metresAway - MwTessellation.z) / span);
    float grazing = pow(max(1.0 - abs(facing), 1e-6), MwTessellation.y);
    return max(1.0, MwTessellation.x * grazing * fade);
}

float mwEdgeFactor(float factorA, float factorB, float2 uvA, float2 uvB)
{
    float damping = mwDamping((uvA + uvB) * 0.5);
    return damping > 0.0 ? (factorA + factorB) * 0.5 : 1.0;
}

float mwInsideFactor(float3 factors)
{
    return (factors.x + factors.y + factors.z) / 3.0;
}

bool mwPatchFacesAway(float3 facings)
{
    return max(facings.x, max(facings.y, facings.z)) < MwCulling.x;
}

bool mwPatchIsOutside(float4 plane, float3 a, float3 b, float3 c)
{
    float reach = MwDisplacement.w;
#if PN_TRIANGLES
    reach += max(length(a - b), max(length(b - c), length(c - a))) * 0.25;
#endif
    float deepest = max(dot(plane.xyz, a), max(dot(plane.xyz, b), dot(plane.xyz, c)));
    return deepest + plane.w < -reach * length(plane.xyz);
}

#if PN_TRIANGLES
// How far one edge's two control points lift a PN triangle off its plane, at weights a, b and c.
float3 mwEdgeBulge(float3 weights, float3 a, float3 b, float3 normalA, float3 normalB)
{
    precise float3 liftA = normalA * dot(a - b, normalA);
    precise float3 liftB = normalB * dot(b - a, normalB);
    precise float3 bulge =
        (liftA * (weights.x + weights.z * 0.5) + liftB * (weights.y + weights.z * 0.5)) *
        (weights.x * weights.y);
    return bulge;
}

#endif
float3 mwPatchPosition(float3 weights, float2 uv, float3 a, float3 b, float3 c, float3 normalA,
                       float3 normalB, float3 normalC)
{
    precise float3 position = a * weights.x + b * weights.y + c * weights.z;
#if PN_TRIANGLES
    float3 bulge = mwEdgeBulge(weights, a, b, normalA, normalB);
    bulge += mwEdgeBulge(weights.yzx, b, c, normalB, normalC);
    bulge += mwEdgeBulge(weights.zxy, c, a, normalC, normalA);
    position += bulge * mwDamping(uv);
#endif
    return position;
}

float mwDisplacement(MwPoint at)
{
    float metres = 0.0;
#if HEIGHT_MAP
    metres = (MW_SAMPLE_LEVEL(MwHeightMap, MW_ST(at.uv), 0.0).r - MwDisplacement.x) *
             MwDisplacement.y;
#endif
#if HEIGHT_ARRAY
    // Smooth in every border style: a step between two vertices would be a cliff.
    MwWeights entries = mwSmoothWeights(at.uv);
    float key = mwNextKey(entries, -1.0);
#if MASK_SPLAT4
    key = min(key, 3.0);
#endif
    MW_LOOP do {
        int slice = mwSliceOf(key);
        float height = mwMaterialHeight(at, slice, mwHeightLevel(slice, MwDisplacement.z));
        metres += mwWeightOf(entries, key) * height * MW_SLICE(slice, 1).w;
        key = mwNextKey(entries, key);
    } while (key < 256.0);
#endif
    return metres * mwDamping(at.uv);
}
#endif
