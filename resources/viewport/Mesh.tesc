layout(vertices = 3) out;

layout(location = 0) in Corner corners[];
layout(location = 0) out Corner patchCorners[];

uniform vec4 drawnRect; // Its low and high corners, in -1..1.

bool isOutOfView()
{
    mat4 rows = transpose(clipFromMesh);
    bool outside = false;
    for (int side = 0; side < 4; ++side) {
        vec4 plane = (rows[side % 2] - rows[3] * drawnRect[side]) * (side < 2 ? 1.0 : -1.0);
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

    Corner corner = corners[gl_InvocationID];
    corner.factor = factors[gl_InvocationID];
    patchCorners[gl_InvocationID] = corner;

    // An edge has the number of the corner across from it. Mesa loses a level that is
    // written through a variable index.
    vec2 uvs[3] = {corners[0].uvs.xy, corners[1].uvs.xy, corners[2].uvs.xy};
    gl_TessLevelOuter[0] = kept * mwEdgeFactor(factors.y, factors.z, uvs[1], uvs[2]);
    gl_TessLevelOuter[1] = mwEdgeFactor(factors.z, factors.x, uvs[2], uvs[0]);
    gl_TessLevelOuter[2] = mwEdgeFactor(factors.x, factors.y, uvs[0], uvs[1]);
    gl_TessLevelInner[0] = mwInsideFactor(factors);
}
