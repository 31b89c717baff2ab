#if OUTPUT_COLOR
// Metallic-roughness lighting with a GGX highlight, as both engines have it.

uniform vec3 lightDirections[3];
uniform vec3 lightColors[3];
uniform vec3 sky;
uniform vec3 ground;
uniform float exposure;

#if SHADOWS
layout(binding = 16) uniform sampler2DShadow shadowMap;
uniform mat4 shadowFromMesh;
uniform float sceneRadius;

float lightReaching(vec3 position, vec3 normal)
{
    // Lifted off the surface, and the more so where the light grazes it.
    float grazing = 1.0 - abs(dot(normal, lightDirections[0]));
    vec3 lifted = position + (normal * (0.003 + 0.009 * grazing) + lightDirections[0] * 0.004) *
                                 sceneRadius;
    vec3 place = (shadowFromMesh * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
    const vec3 reach = vec3(1.3, 0.5, 0.0) / 1024.0;
    return 0.25 * (textureLod(shadowMap, place + reach.xyz, 0.0) +
                   textureLod(shadowMap, place - reach.xyz, 0.0) +
                   textureLod(shadowMap, place + reach.yxz * vec3(-1.0, 1.0, 1.0), 0.0) +
                   textureLod(shadowMap, place - reach.yxz * vec3(-1.0, 1.0, 1.0), 0.0));
}
#endif

#if ENVIRONMENT
layout(binding = 17) uniform sampler2D environment;
uniform float environmentTurn;

vec3 surroundings(vec3 direction, float roughness)
{
    vec2 st = vec2(atan(direction.x, -direction.z) / 6.28318531 + 0.5 + environmentTurn,
                   acos(clamp(direction.y, -1.0, 1.0)) / 3.14159265);
    return textureLod(environment, st, 5.0 * pow(roughness, 0.45)).rgb;
}
#else
// A sky over a floor. Its horizon sharpens on a smooth surface, which gives metal a shape.
vec3 surroundings(vec3 direction, float roughness)
{
    float blur = mix(0.04, 1.0, roughness * roughness);
    float height = dot(direction, transpose(viewFromMesh)[1].xyz);
    return mix(ground, sky * (1.0 + 0.6 * (1.0 - roughness)),
               clamp(height / blur * 0.5 + 0.5, 0.0, 1.0));
}
#endif

float fifthPower(float value)
{
    float squared = value * value;
    return squared * squared * value;
}

vec3 litColor(MwSurface surface, MwFrame frame, vec3 normal)
{
    vec3 view = towardsEye(frame.position);
    float facing = clamp(dot(normal, view), 0.02, 1.0);
    vec3 matte = surface.color * (1.0 - surface.metallic);
    vec3 mirror = mix(vec3(0.08 * surface.specular), surface.color, surface.metallic);
    float smoothness = 1.0 - surface.roughness;

    vec3 rim = max(vec3(smoothness * smoothness), mirror);
    vec3 light = matte * surroundings(normal, 1.0) +
                 mix(mirror, rim, fifthPower(1.0 - facing)) *
                     surroundings(reflect(-view, normal), surface.roughness);
    light *= surface.occlusion;

#if !ENVIRONMENT
    // The lights have some width, so no highlight is thinner than a pixel.
    float alpha = max(surface.roughness * surface.roughness, 0.03);
    for (int index = 0; index < 3; ++index) {
        vec3 direction = lightDirections[index];
        vec3 halfway = mwUnit(direction + view);
        float lambert = max(dot(normal, direction), 0.0);
        float aligned = max(dot(normal, halfway), 0.0);
        float spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
        float masking = 0.5 / mix(2.0 * lambert * facing, lambert + facing, alpha);
        vec3 fresnel = mix(mirror, vec3(1.0), fifthPower(1.0 - max(dot(view, halfway), 0.0)));
        // Detail cannot catch a light that is behind the surface itself.
        float reaching = clamp(dot(frame.normal, direction) * 5.0 + 0.6, 0.0, 1.0);
#if SHADOWS
        reaching *= index == 0 ? lightReaching(frame.position, frame.normal) : 1.0;
#endif
        light += (matte + fresnel * (spread * spread * masking)) * lightColors[index] *
                 (lambert * reaching);
    }
#endif
    return (light + surface.emissive) * exposure;
}

// Leaves ordinary colours as they were painted, and rolls highlights off towards white.
vec3 displayed(vec3 light)
{
    const float knee = 0.7;
    float peak = max(max(light.r, light.g), max(light.b, 1e-6));
    float over = max(peak - knee, 0.0);
    float rolled = peak - over + (1.0 - knee) * over / (over + 1.0 - knee);
    float whiteness = 1.0 - 1.0 / (1.0 + 0.25 * (peak - rolled));
    return mwToSrgb(mix(light * (rolled / peak), vec3(rolled), whiteness));
}
#endif

