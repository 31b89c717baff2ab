    // Unity mirrors X as it imports a mesh. This mirrors it back.
    float3 mirror = float3(-1.0, 1.0, 1.0);
    MwPoint at = mwBlankPoint();
    at.uv = uv;
#if EFFECT
    at.secondUv = secondUv;
    at.screen = screen * float2(_ScreenParams.x / _ScreenParams.y, 1.0);
    at.time = time;
#endif
#if LOCAL_FRAME
    at.local.position = positionOS * mirror;
    at.local.normal = normalize(normalOS) * mirror;
    at.local.tangent = normalize(tangentOS) * mirror;
    at.local.bitangent = normalize(bitangentOS) * mirror;
#endif
#if WORLD_FRAME
    at.world.position = positionWS * mirror;
    at.world.normal = normalize(normalWS) * mirror;
    at.world.tangent = normalize(tangentWS) * mirror;
    at.world.bitangent = normalize(bitangentWS) * mirror;
#endif
