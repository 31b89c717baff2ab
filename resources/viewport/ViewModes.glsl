#if OUTPUT_COLOR
// The colour of a pixel in each view mode, sRGB-encoded.

layout(std140, binding = 1) uniform Swatches {
    vec4 swatches[128]; // With 1 in alpha for the solo material.
};
uniform vec3 heatRamp[7];
uniform float lowestDensity;
uniform bool hasBackdrop;

const vec3 bareGrey = vec3(0.42);

vec4 swatchAt(MwPoint at)
{
    vec4 swatch = vec4(bareGrey, 0.0);
#if MASKED
    MwWeights entries = mwMaskWeights(at.uv);
#if BORDER_SMOOTH && HEIGHT_ARRAY
    entries = mwSharpen(entries, at, mwSlopes(at.uv, at.local.position));
#endif
    float key = min(mwNextKey(entries, -1.0), 127.0);
    do {
        swatch += (swatches[mwSliceOf(key)] - vec4(bareGrey, 0.0)) * mwWeightOf(entries, key);
        key = mwNextKey(entries, key);
    } while (key < 256.0);
#endif
    return swatch;
}

vec4 maskBytesAt(MwPoint at)
{
#if MASKED
    ivec2 size = textureSize(MwMask, 0);
    vec4 bytes = texelFetch(MwMask, ivec2(fract(MW_ST(at.uv * MwMaskGrid.y)) * size) % size, 0);
#if MASK_INDEX
    return vec4(bytes.rrr, 1.0);
#elif MASK_SPLAT4
    // A window cannot show alpha, so the fourth channel is grey there.
    return hasBackdrop ? vec4(bytes.rgb + bytes.a * 0.6, 1.0) : bytes;
#else
    return hasBackdrop ? vec4(bytes.rgb, 1.0) : bytes;
#endif
#else
    return vec4(0.0, 0.0, 0.0, 1.0);
#endif
}

vec3 heat(float doublings)
{
    float place = clamp(doublings, 0.0, 5.999);
    return mix(heatRamp[int(place)], heatRamp[int(place) + 1], fract(place));
}

vec3 densityColor(MwPoint at)
{
#if MASKED
    MwSlopes slopes = mwSlopes(at.uv * MwMaskGrid.y * textureSize(MwMask, 0), at.local.position);
    float texels = abs(determinant(mat2(slopes.uvX, slopes.uvY)));
    float squareMetres = length(cross(slopes.positionX, slopes.positionY));
    return heat(log2(max(sqrt(texels / max(squareMetres, 1e-20)), 1.0) / lowestDensity));
#else
    return bareGrey;
#endif
}

// Red grows with U and green with V. A dot in each large square's top-left shows mirroring.
vec3 checkerColor(vec2 uv)
{
    vec2 cells = uv * 32.0;
    vec2 wave = clamp((abs(fract(cells * 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / fwidth(cells), -1.0, 1.0);
    vec2 square = (floor(fract(uv) * 8.0) + 0.5) / 8.0;
    vec3 color = mix(vec3(square, 0.9 - 0.7 * square.x), vec3(0.8), 0.35);
    float spot = 1.0 - smoothstep(0.06, 0.08, distance(fract(uv * 8.0), vec2(0.125, 0.875)));
    return mix(color * (0.82 + 0.18 * wave.x * wave.y), vec3(0.08), spot);
}

vec4 modeColor(MwPoint at, MwSurface surface, float factor)
{
    vec3 normal = mat3(at.local.tangent, at.local.bitangent, at.local.normal) * surface.normal;
    // Enough shading to show the form under a false colour.
    float form = 0.62 + 0.38 * abs(dot(at.local.normal, towardsEye(at.local.position)));
#if MODE_LIT
    vec3 color = displayed(litColor(surface, at.local, normal));
#elif MODE_SHADED_MATERIALS
    MwSurface clay = mwBlankSurface();
    clay.color = mwToLinear(swatchAt(at).rgb);
    clay.roughness = 0.65;
    vec3 color = displayed(litColor(clay, at.local, normal));
#elif MODE_MATERIALS
    vec3 color = swatchAt(at).rgb;
#elif MODE_NORMALS
    vec3 color = mat3(viewFromMesh) * normal * 0.5 + 0.5;
#elif MODE_BASE_COLOR
    vec3 color = mwToSrgb(surface.color);
#elif MODE_TEXEL_DENSITY
    vec3 color = densityColor(at) * form;
#elif MODE_UV_CHECKER
    vec3 color = checkerColor(at.uv) * form;
#elif MODE_FACTORS
    vec3 color = heat(log2(factor)) * form;
#endif

#if SOLO
    color = mix(vec3(0.1 + 0.16 * dot(color, vec3(0.3, 0.6, 0.1))), color, swatchAt(at).a);
#endif
#if MODE_MASK
    return maskBytesAt(at);
#else
    return vec4(color, 1.0);
#endif
}
#endif

