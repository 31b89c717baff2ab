{{unity/Point.hlsl}}
    float3 toCamera = _WorldSpaceCameraPos.xyz - positionWS;
    bool isOrthographic = unity_OrthoParams.w > 0.5;
    float3 view = isOrthographic ? UNITY_MATRIX_V[2].xyz : normalize(toCamera);
    float3 outwards = normalize(normalWS);
    outFactor = mwVertexFactor(dot(outwards, view), isOrthographic ? 0.0 : length(toCamera));
    float metres = mwDisplacement(at);
    outOffset = outwards * metres;
