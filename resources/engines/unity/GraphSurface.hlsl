{{unity/Point.hlsl}}
    MwSurface surface = mwShade(at);
    outColor = surface.color;
    outNormal = surface.normal;
    outMetallic = surface.metallic;
    outSmoothness = 1.0 - surface.roughness;
    outOcclusion = surface.occlusion;
    outAlpha = step(0.0, surface.alpha);
    outEmission = surface.emissive * MW_INVERSE_EXPOSURE;
