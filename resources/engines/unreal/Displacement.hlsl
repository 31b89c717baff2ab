{{unreal/Point.hlsl}}
float metres = mwDisplacement(at);

// For 4.27: centimetres, and a share of the engine's own greatest factor.
float3 outwards = normalize(InWorldNormal);
float3 toCamera = InCameraPosition - InWorldPosition;
float factor = mwVertexFactor(dot(outwards, normalize(toCamera)), length(toCamera) * 0.01);
float greatest = mwVertexFactor(0.0, 0.0);
OutWorldDisplacement = outwards * metres * 100.0;
OutTessellationMultiplier = factor / greatest;

// For Nanite: 0..1 across MwReach, which is the least offset and the span, in metres.
return saturate((metres - MwReach.x) / max(MwReach.y, 1e-9));
