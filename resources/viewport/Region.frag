// Tints a region, which RegionTexture lays out.

layout(binding = 2) uniform isamplerBuffer table;
layout(binding = 3) uniform samplerBuffer pool;
uniform bool outlined;
uniform bool hatched;

float coverageAt(vec2 pixel)
{
    Seen seen = seenAt(pixel);
    int set = max(seen.set, 0);
    int size = seen.set < 0 ? 0 : texelFetch(table, set * 2 + 1).r;
    ivec2 texel = ivec2(fract(vec2(seen.uv.x, -seen.uv.y)) * size) & max(size - 1, 0);
    int tile = (texel.y >> 6) * (size >> 6) + (texel.x >> 6);
    int entry = size == 0 ? 0 : texelFetch(table, texelFetch(table, set * 2).r + tile).r;
    int offset = max(entry - 256, 0) * 4096 + (texel.y & 63) * 64 + (texel.x & 63);
    return entry < 256 ? entry / 255.0 : texelFetch(pool, offset).r;
}

void main()
{
    vec2 pixel = gl_FragCoord.xy;
    float coverage = coverageAt(pixel);
    float alpha = tint.a * coverage;
    vec3 color = tint.rgb;
    bool isOnStripe = hatched && fract((pixel.x - pixel.y) / (8.0 * pixelRatio)) < 0.25;
    if (tint.a == 1.0) {
        // An opaque tint would hide the form, so it gets some shading of its own.
        color *= (0.4 + 0.6 * seenAt(pixel).facing) * (isOnStripe ? 0.75 : 1.0);
    } else if (hatched && !isOnStripe) {
        alpha *= 0.35;
    }
    if (outlined) {
        float reach = ceil(pixelRatio);
        bool inside = coverage > 0.5;
        if (inside != (coverageAt(pixel + vec2(reach, 0.0)) > 0.5) ||
            inside != (coverageAt(pixel + vec2(0.0, reach)) > 0.5)) {
            alpha = 1.0;
        }
    }
    result = vec4(color, 1.0) * alpha;
}
