// Unreal's textures are V-down, and its normal maps green-down.
#ifndef MW_SAMPLER
#define MW_SAMPLER(map) map##Sampler
#endif
#ifndef MW_ST
#define MW_ST(uv) float2((uv).x, 1.0 - (uv).y)
#define MW_ST_STEP(change) ((change) * float2(1.0, -1.0))
#endif
#ifndef MW_UNPACK_NORMAL
#define MW_UNPACK_NORMAL(texel) (UnpackNormalMap(texel).xy * float2(1.0, -1.0))
#endif
