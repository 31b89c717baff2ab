layout(triangles, fractional_odd_spacing, ccw) in;

layout(location = 0) in Corner corners[];
layout(location = 0) out Corner corner;

#define BLENDED(member)                                                                            \
    (corners[0].member * gl_TessCoord.x + corners[1].member * gl_TessCoord.y +                     \
     corners[2].member * gl_TessCoord.z)

void main()
{
    // With no fused or reordered arithmetic, two patches give their shared edge the same bits.
    precise vec3 position = BLENDED(position);
    precise vec3 normal = BLENDED(normal);
    precise vec4 uvs = BLENDED(uvs);
    Corner blended = Corner(position, normal, BLENDED(tangent), uvs, BLENDED(factor));
    corner = blended;

    MwPoint at = pointAt(blended);
    vec3 smoothed = mwPatchPosition(gl_TessCoord, at.uv, corners[0].position, corners[1].position,
                                    corners[2].position, corners[0].normal, corners[1].normal,
                                    corners[2].normal);
    gl_Position = clipFromMesh * vec4(smoothed + at.local.normal * mwDisplacement(at), 1.0);
}
