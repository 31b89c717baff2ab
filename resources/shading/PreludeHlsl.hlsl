#ifndef MW_SLICE
#define MW_SLICE(slice, row) MwSlices[(slice) * 4 + (row)]
#endif
// For what comes from an sRGB texture, which the sampler has normally linearised.
#ifndef MW_LINEAR
#define MW_LINEAR(color) (color)
#endif
#ifndef MW_DDX
#define MW_DDX(value) ddx(value)
#define MW_DDY(value) ddy(value)
#endif
#ifndef MW_SAMPLE
#define MW_LOOP [loop]
#define MW_SAMPLE(map, st) map.Sample(MW_SAMPLER(map), st)
#define MW_SAMPLE_LEVEL(map, st, level) map.SampleLevel(MW_SAMPLER(map), st, level)
#define MW_SAMPLE_GRAD(map, st, dx, dy) map.SampleGrad(MW_SAMPLER(map), st, dx, dy)
#define MW_GATHER_RED(map, st) map.GatherRed(MW_SAMPLER(map), st)
#define MW_GATHER_GREEN(map, st) map.GatherGreen(MW_SAMPLER(map), st)
#define MW_GATHER_BLUE(map, st) map.GatherBlue(MW_SAMPLER(map), st)
#endif
