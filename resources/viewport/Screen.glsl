// What the passes over the screen share. They write premultiplied sRGB.

layout(binding = 0) uniform sampler2D picture; // The shaded character, or what Mesh.frag tells of it.
uniform vec2 screenSize;
uniform float pixelRatio;
uniform vec4 tint;

out vec4 result;

struct Seen {
    vec2 uv;
    int place; // In the order of drawing, from 1; 0 is the background.
    int set;   // -1 where there is no mask.
    float facing; // 0..1, to a light near the camera.
};

Seen seenAt(vec2 pixel)
{
    ivec2 size = textureSize(picture, 0);
    vec4 texel = texelFetch(picture, min(ivec2(pixel / screenSize * size), size - 1), 0);
    int high = int(texel.w);
    return Seen(texel.xy, (high >> 9) * 65536 + int(texel.z), (high & 511) - 1, fract(texel.z));
}

