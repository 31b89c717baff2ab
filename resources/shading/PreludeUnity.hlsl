// Unity's textures are V-up, and its normal maps green-up.
#ifndef MW_SAMPLER
#define MW_SAMPLER(map) sampler##map
#endif
#ifndef MW_ST
#define MW_ST(uv) (uv)
#define MW_ST_STEP(change) (change)
#endif
#ifndef MW_UNPACK_NORMAL
#define MW_UNPACK_NORMAL(texel) UnpackNormal(texel).xy
#endif
