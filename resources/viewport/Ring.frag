// A line where a sphere cuts the visible surface, with a dark edge to show on any colour.

layout(binding = 1) uniform sampler2D depth;
uniform mat4 meshFromClip;
uniform vec4 sphere; // Centre and radius.
uniform float hardness;
uniform float metresPerPixel;

void main()
{
    vec2 place = gl_FragCoord.xy / screenSize;
    float deep = textureLod(depth, place, 0.0).r;
    vec4 position = meshFromClip * vec4(vec3(place, deep) * 2.0 - 1.0, 1.0);
    float away = distance(position.xyz / position.w, sphere.xyz);

    // Metres a pixel, which is more on a slope, and means nothing across an outline.
    float pace = clamp(length(vec2(dFdx(away), dFdy(away))), metresPerPixel, 4.0 * metresPerPixel);
    float outer = abs(away - sphere.w) / (pace * pixelRatio);
    float inner = abs(away - sphere.w * hardness) / (pace * pixelRatio);
    float line = max(clamp(1.25 - outer, 0.0, 1.0), 0.4 * clamp(1.0 - inner, 0.0, 1.0));
    float edge = 0.5 * clamp(2.3 - outer, 0.0, 1.0);
    result = deep < 1.0 ? vec4(tint.rgb * line, max(line, edge)) * tint.a : vec4(0.0);
}
