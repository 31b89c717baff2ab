// The shading source uses HLSL's names. Textures are uploaded top row first.
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define lerp mix
#define frac fract
#define atan2 atan
#define rsqrt inversesqrt
#define saturate(value) clamp(value, 0.0, 1.0)

#ifndef MW_DDX
#define MW_DDX(value) dFdx(value)
#define MW_DDY(value) dFdy(value)
#endif
#define MW_LOOP
#define MW_LINEAR(color) (color)
#define MW_ST(uv) float2((uv).x, 1.0 - (uv).y)
#define MW_ST_STEP(change) ((change) * float2(1.0, -1.0))
#define MW_UNPACK_NORMAL(texel) ((texel).xy * 2.0 - 1.0)
#define MW_SLICE(slice, row) MwSlices[(slice) * 4 + (row)]

#define MW_SAMPLE(map, st) texture(map, st)
#define MW_SAMPLE_LEVEL(map, st, level) textureLod(map, st, level)
#define MW_SAMPLE_GRAD(map, st, dx, dy) textureGrad(map, st, dx, dy)
#define MW_GATHER_RED(map, st) textureGather(map, st, 0)
#define MW_GATHER_GREEN(map, st) textureGather(map, st, 1)
#define MW_GATHER_BLUE(map, st) textureGather(map, st, 2)
