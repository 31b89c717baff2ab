{{unity/Point.hlsl}}
    MwSurface base = mwBlankSurface();
    base.color = baseColor;
    base.normal = baseNormal;
    base.roughness = 1.0 - baseSmoothness;
    MwSurface surface = mwAddDetail(at, base);
    outColor = surface.color;
    outNormal = surface.normal;
    outSmoothness = 1.0 - surface.roughness;
    outSpecular = surface.specular;
