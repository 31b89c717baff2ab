struct MwFactors {
    float edges[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};

MwVertex MwVertexStage(MwAttributes attributes)
{
    return mwToWorld(attributes);
}

// The facing, and the distance in metres. They are the camera's in a shadow pass too, so that a
// shadow has the shape of what casts it.
float2 mwViewOf(MwVertex corner)
{
    float3 toCamera = _WorldSpaceCameraPos.xyz - corner.position;
    float3 backwards = -mul(unity_CameraToWorld, float4(0.0, 0.0, 1.0, 0.0)).xyz;
    return unity_OrthoParams.w > 0.5 ? float2(dot(corner.normal, backwards), 0.0)
                                     : float2(dot(corner.normal, mwUnit(toCamera)), length(toCamera));
}

bool mwIsOffScreen(float3 a, float3 b, float3 c)
{
    float4x4 toClip = UNITY_MATRIX_VP;
    return mwPatchIsOutside(toClip[3] + toClip[0], a, b, c) ||
           mwPatchIsOutside(toClip[3] - toClip[0], a, b, c) ||
           mwPatchIsOutside(toClip[3] + toClip[1], a, b, c) ||
           mwPatchIsOutside(toClip[3] - toClip[1], a, b, c);
}

MwFactors MwPatchStage(InputPatch<MwVertex, 3> patch)
{
    MwVertex a = patch[0];
    MwVertex b = patch[1];
    MwVertex c = patch[2];
    UNITY_SETUP_INSTANCE_ID(a);
    float2 viewA = mwViewOf(a);
    float2 viewB = mwViewOf(b);
    float2 viewC = mwViewOf(c);
    float3 own = float3(mwVertexFactor(viewA.x, viewA.y), mwVertexFactor(viewB.x, viewB.y),
                        mwVertexFactor(viewC.x, viewC.y));
    bool facesAway = mwPassSeesFromCamera() && mwPatchFacesAway(float3(viewA.x, viewB.x, viewC.x));
    float kept = facesAway || mwIsOffScreen(a.position, b.position, c.position) ? 0.0 : 1.0;

    MwFactors factors;
    factors.edges[0] = kept * mwEdgeFactor(own.y, own.z, b.uvs.xy, c.uvs.xy);
    factors.edges[1] = kept * mwEdgeFactor(own.z, own.x, c.uvs.xy, a.uvs.xy);
    factors.edges[2] = kept * mwEdgeFactor(own.x, own.y, a.uvs.xy, b.uvs.xy);
    factors.inside = kept * mwInsideFactor(own);
    return factors;
}

[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_cw")]
[outputcontrolpoints(3)]
[patchconstantfunc("MwPatchStage")]
MwVertex MwHullStage(InputPatch<MwVertex, 3> patch, uint index : SV_OutputControlPointID)
{
    return patch[index];
}

#define MW_BLEND(member) (a.member * weights.x + b.member * weights.y + c.member * weights.z)

[domain("tri")]
MwPixel MwDomainStage(MwFactors factors, const OutputPatch<MwVertex, 3> patch,
                      float3 weights : SV_DomainLocation)
{
    MwVertex a = patch[0];
    MwVertex b = patch[1];
    MwVertex c = patch[2];
    UNITY_SETUP_INSTANCE_ID(a);
    MwVertex corner = a;
    // With no fused or reordered arithmetic, two patches give their shared edge the same bits.
    precise float4 uvs = MW_BLEND(uvs);
    precise float3 normal = MW_BLEND(normal);
    corner.uvs = uvs;
    corner.normal = mwUnit(normal);
    corner.tangent = MW_BLEND(tangent);
    corner.position = MW_BLEND(position);
    float3 smoothed = mwPatchPosition(weights, corner.uvs.xy, a.position, b.position, c.position,
                                      a.normal, b.normal, c.normal);
    MwPoint at = mwPointAt(corner.position, corner.normal, corner.tangent, corner.uvs);
    return mwProject(corner, smoothed + corner.normal * mwDisplacement(at));
}
