uniform float shadedShare;
uniform float backdropShare;
uniform float split; // 0..1 across; negative for none.

// A pool of light behind the character, dithered so that it shows no bands.
vec3 backdrop(vec2 place)
{
    vec2 away = (place - vec2(0.5, 0.56)) * vec2(1.0, 0.9);
    float pool = 1.0 / (1.0 + 5.0 * dot(away, away));
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return mix(vec3(0.055, 0.06, 0.07), vec3(0.225, 0.235, 0.26), pool) + grain / 255.0;
}

void main()
{
    vec2 place = gl_FragCoord.xy / screenSize;
    vec4 shaded = textureLod(picture, place, 0.0) * shadedShare;
    result = shaded + vec4(backdrop(place), 1.0) * (backdropShare * (1.0 - shaded.a));
    float line = step(abs(gl_FragCoord.x - 0.5 - floor(split * screenSize.x)), pixelRatio * 0.5);
    result = mix(result, vec4(1.0), 0.7 * line);
}
