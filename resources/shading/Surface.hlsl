// The whole surface of a pixel.
//
// MwBaseColor: colour; alpha cutoff.
// MwBaseFinish: roughness; metallic; 1 or -1 for the normal map's green; 0.
// MwBaseEmissive: colour; 0.
// MwRoughnessChannel, MwMetallicChannel, MwOcclusionChannel: 1 in the channel to read.

MwSurface mwBaseSurface(MwPoint at)
{
    float2 st = MW_ST(at.uv);
    MwSurface surface = mwBlankSurface();
    surface.color = MwBaseColor.rgb;
    surface.alpha = 1.0 - MwBaseColor.a;
    surface.emissive = MwBaseEmissive.rgb;
    surface.roughness = MwBaseFinish.x;
    surface.metallic = MwBaseFinish.y;
#if EFFECT
    surface.effectShare = MwEffectShape.w;
#endif
#if COLOR_MAP
    float4 color = MW_SAMPLE(MwColorMap, st);
    surface.color *= MW_LINEAR(color.rgb);
    surface.alpha = color.a - MwBaseColor.a;
#endif
#if NORMAL_MAP
    float4 texel = MW_SAMPLE(MwNormalMap, st);
    surface.normal = mwNormalFrom(MW_UNPACK_NORMAL(texel) * float2(1.0, MwBaseFinish.z));
#endif
#if ROUGHNESS_MAP
    surface.roughness *= dot(MW_SAMPLE(MwRoughnessMap, st), MwRoughnessChannel);
#endif
#if METALLIC_MAP
    surface.metallic *= dot(MW_SAMPLE(MwMetallicMap, st), MwMetallicChannel);
#endif
#if OCCLUSION_MAP
    surface.occlusion = dot(MW_SAMPLE(MwOcclusionMap, st), MwOcclusionChannel);
#endif
#if EMISSIVE_MAP
    float4 glow = MW_SAMPLE(MwEmissiveMap, st);
    surface.emissive *= MW_LINEAR(glow.rgb);
#endif
    return surface;
}

MwSurface mwShade(MwPoint at)
{
    MwSurface surface = mwBaseSurface(at);
#if MASKED
    surface = mwAddDetail(at, surface);
#endif
#if EFFECT
    surface.emissive += mwEffect(at) * surface.effectShare;
#endif
    return surface;
}
