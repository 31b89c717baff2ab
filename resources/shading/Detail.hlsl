#if MASKED
// Lays the materials' detail over the base surface.

struct MwDetail {
    float3 normal; // In tangent space.
    float4 color;  // sRGB-encoded.
};

MwDetail mwSampleDetail(MwPoint at, MwSlopes slopes, int slice)
{
    MwDetail detail;
    detail.normal = float3(0.0, 0.0, 0.0);
    detail.color = float4(0.0, 0.0, 0.0, 0.0);
    int axis = 0;
#if TRIPLANAR
    MW_LOOP do {
#endif
        MwPattern pattern = mwPattern(at, slopes, slice, axis);
#if NORMAL_ARRAY
        float4 texel = MW_SAMPLE_GRAD(MwNormals, pattern.st, pattern.stepX, pattern.stepY);
        float3 normal = mwNormalFrom(MW_UNPACK_NORMAL(texel));
        float2 lean = pattern.toTangent.xy * normal.x + pattern.toTangent.zw * normal.y;
        detail.normal += pattern.weight * float3(lean * MW_SLICE(slice, 1).z, normal.z);
#else
        detail.normal.z += pattern.weight;
#endif
#if COLOR_ARRAY
        detail.color +=
            pattern.weight * MW_SAMPLE_GRAD(MwColors, pattern.st, pattern.stepX, pattern.stepY);
#else
        detail.color += pattern.weight * 0.5;
#endif
#if TRIPLANAR
    } while (++axis < 3 && MW_SLICE(slice, 3).z > 0.5);
#endif
    return detail;
}

// -1..1 about mid-grey, where bytes 127 and 128 both mean zero.
float4 mwFromMidGrey(float4 color)
{
    float4 away = color * 255.0 - 127.5;
    return sign(away) * max(abs(away) - 0.5, 0.0) / 127.0;
}

#if BORDER_SMOOTH && HEIGHT_ARRAY
// Shifts weight to the higher material, by MwBorder.x. Reads nothing away from a border.
MwWeights mwSharpen(MwWeights entries, MwPoint at, MwSlopes slopes)
{
    MwWeights sharp = entries;
    float total = mwSum(entries.weights + entries.moreWeights);
    float key = mwNextKey(entries, -1.0);
    float second = mwNextKey(entries, key);
    if (MwBorder.x > 0.0 && second < 256.0) {
        float pixel = max(length(slopes.uvX), length(slopes.uvY)) * MwMaskGrid.w;
        MW_LOOP do {
            int slice = mwSliceOf(key);
            float height = mwMaterialHeight(at, slice, mwHeightLevel(slice, pixel));
            float weight = max(mwWeightOf(entries, key), 1e-4);
            float gain = exp2(MwBorder.x * (7.0 * log2(weight) + 24.0 * height));
            sharp.weights = lerp(sharp.weights, entries.weights * gain,
                                 mwMatches(entries.keys, key));
            sharp.moreWeights = lerp(sharp.moreWeights, entries.moreWeights * gain,
                                     mwMatches(entries.moreKeys, key));
            key = mwNextKey(entries, key);
        } while (key < 256.0);
        float scale = total / max(mwSum(sharp.weights + sharp.moreWeights), 1e-30);
        sharp.weights *= scale;
        sharp.moreWeights *= scale;
    }
    return sharp;
}

#endif
// Reorients the detail normal about the base normal.
float3 mwBlendNormals(float3 base, float3 detail)
{
    float3 t = base + float3(0.0, 0.0, 1.0);
    float3 u = detail * float3(-1.0, -1.0, 1.0);
    return normalize(t * dot(t, u) - u * t.z);
}

MwSurface mwAddDetail(MwPoint at, MwSurface base)
{
    MwFrame frame = mwPatternFrame(at);
    MwSlopes slopes = mwSlopes(at.uv, frame.position);
    MwWeights entries = mwMaskWeights(at.uv);
#if BORDER_SMOOTH && HEIGHT_ARRAY
    entries = mwSharpen(entries, at, slopes);
#endif

    MwSurface surface = base;
    float4 normalSum = float4(0.0, 0.0, 0.0, 0.0); // With the sum of the strengths in w.
#if COLOR_ARRAY
    // Colour is sRGB-encoded here, with specular in alpha: linear overlays crush dark cloth.
    float4 under = float4(mwToSrgb(base.color), base.specular);
    float4 overlay = float4(0.0, 0.0, 0.0, 0.0);
    float4 overlap = overlay; // Premultiplied.
#endif

    float key = mwNextKey(entries, -1.0);
#if MASK_SPLAT4
    key = min(key, 3.0); // Bare surface has no key at all.
#endif
#if SEVERAL_MATERIALS
    MW_LOOP do {
#endif
        int slice = mwSliceOf(key);
        float weight = mwWeightOf(entries, key);
        MwDetail detail = mwSampleDetail(at, slopes, slice);
        float4 coloring = MW_SLICE(slice, 2);
        float4 finish = MW_SLICE(slice, 3);

        // Across an index border each material is shaded in full, and the results are blended.
#if MASK_INDEX
        float presence = 1.0;
        float share = weight;
#else
        float presence = weight;
        float share = 1.0;
#endif
        float visible = saturate((detail.color.a * presence - coloring.z) / max(coloring.w, 1e-5));
        float strength = lerp(presence, visible, coloring.y);

#if MASK_INDEX
        normalSum += float4(normalize(lerp(float3(0.0, 0.0, 1.0), detail.normal, strength)), 1.0) *
                     share;
#else
        normalSum += float4(detail.normal, 1.0) * strength;
#endif
        surface.roughness += step(0.0, finish.x) * (finish.x - base.roughness) * strength * share;
        surface.effectShare += (finish.w - base.effectShare) * weight;
#if COLOR_ARRAY
        float4 push = mwFromMidGrey(detail.color) * coloring.x * presence * (1.0 - coloring.y);
        float cover = saturate(visible * coloring.x) * coloring.y;
#if MASK_INDEX
        float4 shaded = saturate(under + push);
        shaded.rgb = lerp(shaded.rgb, detail.color.rgb, cover);
        overlay += (shaded - under) * share;
#else
        overlay += push;
        overlap = lerp(overlap, float4(detail.color.rgb, 1.0), cover);
#endif
#endif
#if SEVERAL_MATERIALS
        key = mwNextKey(entries, key);
    } while (key < 256.0);
#endif

#if COLOR_ARRAY
    float4 overlaid = saturate(under + overlay);
    surface.color = mwToLinear(overlaid.rgb * (1.0 - overlap.a) + overlap.rgb);
    surface.specular = overlaid.a;
#endif
    surface.roughness = saturate(surface.roughness);
    float3 detailNormal = normalSum.xyz + float3(0.0, 0.0, saturate(1.0 - normalSum.w));
    surface.normal = mwBlendNormals(base.normal, normalize(detailNormal));
    return surface;
}
#endif
