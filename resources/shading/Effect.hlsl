#if EFFECT
// A glowing, panning texture that ignores the UV layout.
//
// MwEffectTint: colour times intensity; distortion in tiles.
// MwEffectShape: sharpness x, y, z; 1 if bare surface carries the effect.
// MwEffectMotion, MwDistortionAMotion, MwDistortionBMotion: scale x, y; tiles a second x, y.

float2 mwPanned(float2 coordinates, float4 motion, float time)
{
    return coordinates * motion.xy - frac(motion.zw * time);
}

float3 mwEffectTexel(float2 coordinates, float2 stepX, float2 stepY, float time)
{
#if EFFECT_TEXTURE
    float2 dx = MW_ST_STEP(stepX);
    float2 dy = MW_ST_STEP(stepY);
    float2 tiles = mwPanned(coordinates, MwEffectMotion, time);
#if DISTORTION_A
    float2 tilesA = mwPanned(coordinates, MwDistortionAMotion, time);
    float4 pushA = MW_SAMPLE_GRAD(MwDistortionA, MW_ST(tilesA), dx * MwDistortionAMotion.xy,
                                  dy * MwDistortionAMotion.xy);
    tiles -= (pushA.rg * 2.0 - 1.0) * MwEffectTint.w;
#endif
#if DISTORTION_B
    float2 tilesB = mwPanned(coordinates, MwDistortionBMotion, time);
    float4 pushB = MW_SAMPLE_GRAD(MwDistortionB, MW_ST(tilesB), dx * MwDistortionBMotion.xy,
                                  dy * MwDistortionBMotion.xy);
    tiles -= (pushB.rg * 2.0 - 1.0) * MwEffectTint.w;
#endif
    float4 texel =
        MW_SAMPLE_GRAD(MwEffect, MW_ST(tiles), dx * MwEffectMotion.xy, dy * MwEffectMotion.xy);
    return MW_LINEAR(texel.rgb) * texel.a;
#else
    return float3(1.0, 1.0, 1.0);
#endif
}

float3 mwEffect(MwPoint at)
{
#if EFFECT_WORLD
    MwFrame frame = at.world;
#else
    MwFrame frame = at.local;
#endif
#if EFFECT_SCREEN
    float2 coordinates = at.screen;
#else
    float2 coordinates = at.secondUv;
#endif
    MwSlopes slopes = mwSlopes(coordinates, frame.position);

#if EFFECT_TRIPLANAR
    float3 glow = float3(0.0, 0.0, 0.0);
    int axis = 0;
    MW_LOOP do {
        MwPlane plane = mwPlane(axis, frame.normal, MwEffectShape.xyz);
        float2 onPlane = mwOnPlane(plane, frame.position);
        float2 stepX = mwOnPlane(plane, slopes.positionX);
        float2 stepY = mwOnPlane(plane, slopes.positionY);
        glow += plane.weight * mwEffectTexel(onPlane, stepX, stepY, at.time);
    } while (++axis < 3);
#elif EFFECT_CYLINDRICAL
    // Turns about Y, and metres. The slopes are worked out, since the angle jumps at the back.
    float3 place = frame.position;
    float turn = 6.28318531;
    MwPlane unrolled;
    unrolled.across = float3(place.z, 0.0, -place.x) / (turn * max(dot(place.xz, place.xz), 1e-8));
    unrolled.up = float3(0.0, 1.0, 0.0);
    unrolled.weight = 1.0;
    float2 stepX = mwOnPlane(unrolled, slopes.positionX);
    float2 stepY = mwOnPlane(unrolled, slopes.positionY);
    float2 around = float2(atan2(place.x, place.z) / turn, place.y);
    float3 glow = mwEffectTexel(around, stepX, stepY, at.time);
#else
    float3 glow = mwEffectTexel(coordinates, slopes.uvX, slopes.uvY, at.time);
#endif

#if EFFECT_MASK
    glow *= MW_SAMPLE(MwEffectMask, MW_ST(at.uv)).r;
#endif
    return glow * MwEffectTint.rgb;
}
#endif
