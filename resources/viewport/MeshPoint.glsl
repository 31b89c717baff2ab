MwPoint pointAt(Corner corner)
{
    MwPoint at = mwBlankPoint();
    at.uv = corner.uvs.xy;
    at.secondUv = corner.uvs.zw;
    at.time = time;

    at.local.position = corner.position;
    at.local.normal = mwUnit(corner.normal);
    at.local.tangent =
        mwUnit(corner.tangent.xyz - at.local.normal * dot(at.local.normal, corner.tangent.xyz));
    float handedness = corner.tangent.w < 0.0 ? -1.0 : 1.0;
    at.local.bitangent = cross(at.local.normal, at.local.tangent) * handedness;

    at.world.position = (worldFromMesh * vec4(corner.position, 1.0)).xyz;
    at.world.normal = mwUnit(mat3(worldFromNormal) * at.local.normal);
    at.world.tangent = mwUnit(mat3(worldFromMesh) * at.local.tangent);
    at.world.bitangent = mwUnit(mat3(worldFromMesh) * at.local.bitangent);
    return at;
}

