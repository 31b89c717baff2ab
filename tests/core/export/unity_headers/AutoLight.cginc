#define UNITY_SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define UNITY_TRANSFER_SHADOW(to, lightmapUv) to._ShadowCoord = to.pos + v.vertex;
#define UNITY_LIGHT_ATTENUATION(name, from, position) float name = from._ShadowCoord.w;
