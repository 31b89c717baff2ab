{{unreal/Point.hlsl}}
MwSurface base = mwBlankSurface();
base.color = InBaseColor;
base.normal = InNormal * float3(1.0, -1.0, 1.0);
base.roughness = InRoughness;
base.specular = InSpecular;
MwSurface surface = mwAddDetail(at, base);
OutNormal = surface.normal * float3(1.0, -1.0, 1.0);
OutRoughness = surface.roughness;
OutSpecular = surface.specular;
return surface.color;
