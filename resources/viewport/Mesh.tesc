layout(vertices = 3) out;

layout(location = 0) in Corner corners[];
layout(location = 0) out Corner patchCorners[];

bool isOutOfView()
{
    mat4 rows = transpose(clipFromMesh);
    bool outside = false;
    for (int side = 0; side < 4; ++side) {
        vec4 plane = rows[3] + rows[side / 2] * (side % 2 == 0 ? 1.0 : -1.0);
        outside = outside || mwPatchIsOutside(plane, corners[0].position, corners[1].position,
                                              corners[2].position);
    }
    return outside;
}

void main()
{
    vec3 facings;
    vec3 factors;
    for (int index = 0; index < 3; ++index) {
        vec3 position = corners[index].position;
        facings[index] = dot(corners[index].normal, towardsEye(position));
        factors[index] = mwVertexFactor(facings[index], distance(position, eye.xyz) * eye.w);
    }
    float kept = mwPatchFacesAway(facings) || isOutOfView() ? 0.0 : 1.0;

    // Each invocation sees to its corner, and to the edge across from it.
    int from = (gl_InvocationID + 1) % 3;
    int to = (gl_InvocationID + 2) % 3;
    Corner corner = corners[gl_InvocationID];
    corner.factor = factors[gl_InvocationID];
    patchCorners[gl_InvocationID] = corner;
    gl_TessLevelOuter[gl_InvocationID] =
        kept * mwEdgeFactor(factors[from], factors[to], corners[from].uvs.xy, corners[to].uvs.xy);
    if (gl_InvocationID == 0) {
        gl_TessLevelInner[0] = mwInsideFactor(factors);
    }
}
