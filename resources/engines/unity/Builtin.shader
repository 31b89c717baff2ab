// Written by Maskwright, which overwrites any change.
Shader "Maskwright/Built-in/{{name}}"
{
    Properties
    {
{{properties}}
    }

    SubShader
    {
        Tags { {{renderTags}} }
        Cull {{cull}}

        CGINCLUDE
{{unity/Pragmas.hlsl}}

#include "UnityCG.cginc"
#include "UnityPBSLighting.cginc"
#include "AutoLight.cginc"
#define MW_WORLD_TO_OBJECT unity_WorldToObject

{{unity/Stages.hlsl}}
        ENDCG

        Pass
        {
            Name "ForwardBase"
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma multi_compile_fwdbase nolightmap nodirlightmap nodynlightmap novertexlight
            #pragma multi_compile_fog

{{unity/BuiltinLighting.hlsl}}
            ENDCG
        }

        Pass
        {
            Name "ForwardAdd"
            Tags { "LightMode" = "ForwardAdd" }
            Blend One One
            ZWrite Off

            CGPROGRAM
            #pragma multi_compile_fwdadd_fullshadows
            #pragma multi_compile_fog
            #define MW_ADDS_A_LIGHT

{{unity/BuiltinLighting.hlsl}}
            ENDCG
        }

        // Draws the camera's depth texture too.
        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }

            CGPROGRAM
            #pragma multi_compile_shadowcaster

            bool mwPassSeesFromCamera()
            {
                return false;
            }

            float4 mwToClip(float3 positionWS, float3 normalWS)
            {
                float4 positionOS = mul(MW_WORLD_TO_OBJECT, float4(positionWS, 1.0));
                float3 normalOS = mul(normalWS, (float3x3)UNITY_MATRIX_M);
                return UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(positionOS, normalOS));
            }

            float4 MwPixelStage(MwPixel pixel) : SV_Target
            {
                mwCutOut(pixel);
                return float4(0.0, 0.0, 0.0, 0.0);
            }
            ENDCG
        }
    }
}
