#if MASKED
// From the mask to the materials at a point.
//
// MwMaskGrid: texels across, mask tiling, N, detail scale in metres per UV unit.
// MwChannels: the slices of a splat mask's first four channels. MwBorder.y is the fifth's.

// Up to eight weighted entries. A key is a slice or, in a splat mask, a channel; it may repeat.
struct MwWeights {
    float4 keys;
    float4 weights;
    float4 moreKeys;
    float4 moreWeights;
};

float4 mwSlicesFrom(float4 greys)
{
    return min(floor(greys * MwMaskGrid.z), MwMaskGrid.z - 1.0);
}

MwWeights mwWeights(float4 keys, float4 weights, float4 moreKeys, float4 moreWeights)
{
    MwWeights entries;
    entries.keys = keys;
    entries.weights = weights;
    entries.moreKeys = moreKeys;
    entries.moreWeights = moreWeights;
    return entries;
}

MwWeights mwDecodeTexel(float4 texel)
{
    float4 none = float4(0.0, 0.0, 0.0, 0.0);
#if MASK_INDEX
    float4 slices = mwSlicesFrom(texel.rrrr);
    return mwWeights(slices, float4(1.0, 0.0, 0.0, 0.0), none, none);
#elif MASK_BLEND
    float4 slices = mwSlicesFrom(texel.rgrr);
    return mwWeights(slices, float4(1.0 - texel.b, texel.b, 0.0, 0.0), none, none);
#elif MASK_SPLAT4
    float total = mwSum(texel);
    return mwWeights(float4(0.0, 1.0, 2.0, 3.0), texel / max(total, 1.0), none, none);
#else
    float fifth = 1.0 - texel.a;
    float3 three = saturate(texel.rgb - fifth);
    float4 four = float4(three, saturate(1.0 - three.r - three.g - three.b - fifth));
    float scale = 1.0 / max(mwSum(four) + fifth, 1.0);
    return mwWeights(float4(0.0, 1.0, 2.0, 3.0), four * scale, none + 4.0,
                     float4(fifth * scale, 0.0, 0.0, 0.0));
#endif
}

// Weighs the four nearest texels bilinearly. Indices are decoded first, and never filtered.
MwWeights mwSmoothWeights(float2 uv)
{
    float2 st = MW_ST(uv * MwMaskGrid.y);
#if MASK_SPLAT
    return mwDecodeTexel(MW_SAMPLE_LEVEL(MwMask, st, 0.0));
#else
    float2 texel = st * MwMaskGrid.x - 0.5;
    float2 past = frac(texel);
    // At the corner that the four share, the hardware's rounding cannot choose another four.
    float2 corner = (floor(texel) + 1.0) / MwMaskGrid.x;
    float4 shares = float4(1.0 - past.x, past.x, past.x, 1.0 - past.x) *
                    float4(past.y, past.y, 1.0 - past.y, 1.0 - past.y);
    float4 first = mwSlicesFrom(MW_GATHER_RED(MwMask, corner));
#if MASK_BLEND
    float4 second = mwSlicesFrom(MW_GATHER_GREEN(MwMask, corner));
    float4 secondShares = shares * MW_GATHER_BLUE(MwMask, corner);
    return mwWeights(first, shares - secondShares, second, secondShares);
#else
    return mwWeights(first, shares, first, float4(0.0, 0.0, 0.0, 0.0));
#endif
#endif
}

#if BORDER_DITHER
// Two numbers in 0..1 that stay with the surface, so that the grain does not crawl.
float2 mwNoise(float2 cell)
{
    uint bits = (uint(int(cell.x)) * 0x9e3779b1u) ^ (uint(int(cell.y)) * 0x85ebca77u);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return (float2(float(bits >> 22u), float((bits >> 12u) & 1023u)) + 0.5) / 1024.0;
}

#endif
// For a pixel, in the set's border style.
MwWeights mwMaskWeights(float2 uv)
{
#if BORDER_SMOOTH && MASK_SPLAT
    return mwDecodeTexel(MW_SAMPLE(MwMask, MW_ST(uv * MwMaskGrid.y)));
#elif BORDER_SMOOTH
    return mwSmoothWeights(uv);
#else
    float2 texel = MW_ST(uv * MwMaskGrid.y) * MwMaskGrid.x;
#if BORDER_DITHER
    texel += mwNoise(floor(texel * 8.0)) - 0.5;
#endif
    return mwDecodeTexel(MW_SAMPLE_LEVEL(MwMask, (floor(texel) + 0.5) / MwMaskGrid.x, 0.0));
#endif
}

// The lowest key above `previous` that has any weight; 256 or more if there is none.
float mwNextKey(MwWeights entries, float previous)
{
    float4 passed = step(entries.keys, float4(1.0, 1.0, 1.0, 1.0) * previous) + step(0.0, -entries.weights);
    float4 keys = entries.keys + passed * 256.0;
#if MASK_BLEND || MASK_SPLAT5
    passed = step(entries.moreKeys, float4(1.0, 1.0, 1.0, 1.0) * previous) + step(0.0, -entries.moreWeights);
    keys = min(keys, entries.moreKeys + passed * 256.0);
#endif
    return min(min(keys.x, keys.y), min(keys.z, keys.w));
}

float4 mwMatches(float4 keys, float key)
{
    return step(-0.5, -abs(keys - key));
}

float mwWeightOf(MwWeights entries, float key)
{
    float weight = dot(entries.weights, mwMatches(entries.keys, key));
#if MASK_BLEND || MASK_SPLAT5
    weight += dot(entries.moreWeights, mwMatches(entries.moreKeys, key));
#endif
    return weight;
}

int mwSliceOf(float key)
{
#if MASK_SPLAT
    float slice = dot(MwChannels, mwMatches(float4(0.0, 1.0, 2.0, 3.0), key));
    return int(key == 4.0 ? MwBorder.y : slice);
#else
    return int(key);
#endif
}
#endif
