// From Unreal's V-down, Z-up, left-handed centimetres.
MwPoint at = mwBlankPoint();
at.uv = float2(InUv.x, 1.0 - InUv.y);
#if EFFECT
at.time = InTime;
#endif
#if EFFECT_SECOND_UV
at.secondUv = float2(InSecondUv.x, 1.0 - InSecondUv.y);
#endif
#if EFFECT_SCREEN
at.screen = float2(InScreen.x * InViewSize.x / InViewSize.y, 1.0 - InScreen.y);
#endif
#if WORLD_FRAME
at.world.position = InWorldPosition.xzy * 0.01;
at.world.normal = normalize(InWorldNormal.xzy);
#endif
#if WORLD_FRAME && !DISPLACEMENT
at.world.tangent = normalize(InWorldTangent.xzy);
at.world.bitangent = -normalize(InWorldBitangent.xzy);
#endif
#if LOCAL_FRAME && DISPLACEMENT
at.local.position = InLocalPosition.xzy * 0.01;
at.local.normal = normalize(InLocalNormal.xzy);
#elif LOCAL_FRAME
at.local.position = InRestPosition.xzy * 0.01;
at.local.normal = normalize(InRestNormal.xzy);
{
    // Unreal offers no bind-pose tangents, so they come from how position and UV change together.
    float3 alongX = ddx(at.local.position);
    float3 alongY = ddy(at.local.position);
    float2 uvX = ddx(at.uv);
    float2 uvY = ddy(at.uv);
    float winding = uvX.x * uvY.y - uvX.y * uvY.x < 0.0 ? -1.0 : 1.0;
    float3 towardsU = (alongX * uvY.y - alongY * uvX.y) * winding;
    float3 towardsV = (alongY * uvX.x - alongX * uvY.x) * winding;
    towardsU -= at.local.normal * dot(at.local.normal, towardsU);
    at.local.tangent = towardsU * rsqrt(max(dot(towardsU, towardsU), 1e-36));
    float3 across = cross(at.local.normal, at.local.tangent);
    at.local.bitangent = dot(across, towardsV) < 0.0 ? -across : across;
}
#endif
