#if MASKED
// Where a point falls in a material's tiling pattern.
//
// The rows of a slice:
//   0  scale x, y in repeats per metre; offset x, y in tiles
//   1  cosine and sine of the rotation; normal scale; height scale in metres
//   2  colour scale; 1 for overlap; value; threshold
//   3  roughness, or -1 for the base map's; sharpness; 1 for triplanar; 1 if it carries the effect

struct MwPattern {
    float3 st; // With the slice in z.
    float2 stepX;
    float2 stepY;
    float weight;
    float4 toTangent; // Where the pattern's x and y point in tangent space.
};

MwFrame mwPatternFrame(MwPoint at)
{
#if TRIPLANAR_WORLD
    return at.world;
#else
    return at.local;
#endif
}

float2 mwToTiles(int slice, float2 metres)
{
    float2 turn = MW_SLICE(slice, 1).xy;
    float2 turned = float2(dot(metres, turn), metres.y * turn.x - metres.x * turn.y);
    return turned * MW_SLICE(slice, 0).xy;
}

// `axis` is the plane, for a triplanar material.
MwPattern mwPattern(MwPoint at, MwSlopes slopes, int slice, int axis)
{
    float2 metres = at.uv * MwMaskGrid.w;
    float2 stepX = slopes.uvX * MwMaskGrid.w;
    float2 stepY = slopes.uvY * MwMaskGrid.w;
    float2 across = float2(1.0, 0.0);
    float2 up = float2(0.0, 1.0);
    MwPattern pattern;
    pattern.weight = 1.0;
#if TRIPLANAR
    if (MW_SLICE(slice, 3).z > 0.5) {
        MwFrame frame = mwPatternFrame(at);
        MwPlane plane = mwPlane(axis, frame.normal, MW_SLICE(slice, 3).yyy);
        metres = mwOnPlane(plane, frame.position);
        stepX = mwOnPlane(plane, slopes.positionX);
        stepY = mwOnPlane(plane, slopes.positionY);
        pattern.weight = plane.weight;
        float3 right = mwUnit(cross(plane.up, frame.normal));
        float3 above = cross(frame.normal, right);
        across = float2(dot(right, frame.tangent), dot(right, frame.bitangent));
        up = float2(dot(above, frame.tangent), dot(above, frame.bitangent));
    }
#endif
    float4 tiling = MW_SLICE(slice, 0);
    float2 turn = MW_SLICE(slice, 1).xy;
    float2 tiles = mwToTiles(slice, metres) + tiling.zw;
    stepX = mwToTiles(slice, stepX);
    stepY = mwToTiles(slice, stepY);
    pattern.st = float3(MW_ST(tiles), float(slice));
    pattern.stepX = MW_ST_STEP(stepX);
    pattern.stepY = MW_ST_STEP(stepY);
    pattern.toTangent = float4((across * turn.x + up * turn.y) * sign(tiling.x),
                               (up * turn.x - across * turn.y) * sign(tiling.y));
    return pattern;
}

#if HEIGHT_ARRAY
// 0..1. The mip is explicit, since the tessellation stages have no derivatives.
float mwMaterialHeight(MwPoint at, int slice, float level)
{
    MwSlopes still;
    still.uvX = float2(0.0, 0.0);
    still.uvY = still.uvX;
    still.positionX = float3(0.0, 0.0, 0.0);
    still.positionY = still.positionX;

    float height = 0.0;
    int axis = 0;
#if TRIPLANAR
    MW_LOOP do {
#endif
        MwPattern pattern = mwPattern(at, still, slice, axis);
        height += pattern.weight * MW_SAMPLE_LEVEL(MwHeights, pattern.st, level).r;
#if TRIPLANAR
    } while (++axis < 3 && MW_SLICE(slice, 3).z > 0.5);
#endif
    return height;
}

// The mip whose texels are `metres` wide on the surface. MwBorder.z is the slice size.
float mwHeightLevel(int slice, float metres)
{
    float2 scale = abs(MW_SLICE(slice, 0).xy);
    return log2(max(metres * max(scale.x, scale.y) * MwBorder.z, 1.0));
}
#endif
#endif
