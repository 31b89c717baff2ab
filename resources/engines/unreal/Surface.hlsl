{{unreal/Point.hlsl}}
MwSurface surface = mwShade(at);
OutNormal = surface.normal * float3(1.0, -1.0, 1.0);
OutRoughness = surface.roughness;
OutMetallic = surface.metallic;
OutSpecular = surface.specular;
OutOcclusion = surface.occlusion;
OutEmissive = surface.emissive;
OutOpacityMask = step(0.0, surface.alpha);
return surface.color;
