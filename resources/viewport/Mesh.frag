layout(location = 0) in Corner corner;
layout(location = 0) out vec4 result;

uniform int firstPlace;
uniform int setIndex;

void main()
{
#if OUTPUT_COLOR
    MwPoint at = pointAt(corner);
    at.screen = gl_FragCoord.xy / targetSize.y;
    MwSurface surface = mwShade(at);
    if (!gl_FrontFacing) {
        at.local.normal = -at.local.normal;
        at.local.tangent = -at.local.tangent;
        at.local.bitangent = -at.local.bitangent;
    }
    result = modeColor(at, surface, corner.factor);
#if COLOR_MAP
    if (surface.alpha < 0.0) {
        discard;
    }
#endif
#elif OUTPUT_SURFACE
    // A float holds only 24 bits, so the place's highest go with the set.
    int place = firstPlace + gl_PrimitiveID + 1;
    vec3 shift = vec3(-0.3, 0.4, 0.0) * mat3(viewFromMesh);
    float facing = abs(dot(mwUnit(corner.normal), mwUnit(towardsEye(corner.position) + shift)));
    result = vec4(corner.uvs.xy, place % 65536 + 0.98 * facing, place / 65536 * 512 + setIndex + 1);
#else
    result = vec4(0.03, 0.035, 0.045, 0.62);
#endif
}
