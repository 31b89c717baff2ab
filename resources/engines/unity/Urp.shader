// Written by Maskwright, which overwrites any change.
Shader "Maskwright/URP/{{name}}"
{
    Properties
    {
{{properties}}
    }

    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal" }
        Tags { "RenderPipeline" = "UniversalPipeline" {{renderTags}} }
        Cull {{cull}}

        HLSLINCLUDE
{{unity/Pragmas.hlsl}}

#define _SPECULAR_SETUP 1
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#define MW_WORLD_TO_OBJECT UNITY_MATRIX_I_M

{{unity/Stages.hlsl}}
        ENDHLSL

        // The two "Only" light modes are drawn by the deferred renderer as well.
        Pass
        {
            Name "Forward"
            Tags { "LightMode" = "UniversalForwardOnly" }

            HLSLPROGRAM
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
            #pragma multi_compile _ _LIGHT_LAYERS
            #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BLENDING
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BOX_PROJECTION
            #pragma multi_compile_fragment _ _SCREEN_SPACE_OCCLUSION
            #pragma multi_compile_fragment _ _LIGHT_COOKIES
            #pragma multi_compile_fog
            #if UNITY_VERSION >= 60010000
            #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_ATLAS
            #else
            #pragma multi_compile _ _FORWARD_PLUS
            #endif

{{unity/CameraPass.hlsl}}

            float4 MwPixelStage(MwPixel pixel, bool isFront : SV_IsFrontFace) : SV_Target
            {
                UNITY_SETUP_INSTANCE_ID(pixel);
                UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(pixel);
                MwLit shaded = mwLitSurface(pixel, isFront);

                SurfaceData surface = (SurfaceData)0;
                surface.albedo = shaded.albedo;
                surface.specular = shaded.specular;
                surface.smoothness = shaded.smoothness;
                surface.emission = shaded.emission;
                surface.occlusion = shaded.occlusion;
                surface.normalTS = float3(0.0, 0.0, 1.0);
                surface.alpha = 1.0;

                float4 positionCS = mwToClip(pixel.position, pixel.normal);
                InputData place = (InputData)0;
                place.positionWS = pixel.position;
                place.normalWS = shaded.normal;
                place.viewDirectionWS = GetWorldSpaceNormalizeViewDir(pixel.position);
                place.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(pixel.positionCS);
                place.bakedGI = SampleSH(shaded.normal);
                place.shadowMask = float4(1.0, 1.0, 1.0, 1.0);
                #if defined(_MAIN_LIGHT_SHADOWS_SCREEN)
                place.shadowCoord = ComputeScreenPos(positionCS);
                #else
                place.shadowCoord = TransformWorldToShadowCoord(pixel.position);
                #endif
                #if defined(_ADDITIONAL_LIGHTS_VERTEX)
                place.vertexLighting = VertexLighting(pixel.position, shaded.normal);
                #endif

                float3 color = UniversalFragmentPBR(place, surface).rgb;
                return float4(MixFog(color, ComputeFogFactor(positionCS.z)), 1.0);
            }
            ENDHLSL
        }

        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0

            HLSLPROGRAM
            #pragma multi_compile _ _CASTING_PUNCTUAL_LIGHT_SHADOW

            float3 _LightDirection;
            float3 _LightPosition;

            bool mwPassSeesFromCamera()
            {
                return false;
            }

            float4 mwToClip(float3 positionWS, float3 normalWS)
            {
                #if defined(_CASTING_PUNCTUAL_LIGHT_SHADOW)
                float3 toLight = normalize(_LightPosition - positionWS);
                #else
                float3 toLight = _LightDirection;
                #endif
                float3 biased = ApplyShadowBias(positionWS, normalWS, toLight);
                float4 positionCS = mul(UNITY_MATRIX_VP, float4(biased, 1.0));

                // What lies between the sun and the near plane must still cast its shadow.
                #if !defined(_CASTING_PUNCTUAL_LIGHT_SHADOW) && defined(UNITY_REVERSED_Z)
                positionCS.z = min(positionCS.z, positionCS.w * UNITY_NEAR_CLIP_VALUE);
                #elif !defined(_CASTING_PUNCTUAL_LIGHT_SHADOW)
                positionCS.z = max(positionCS.z, positionCS.w * UNITY_NEAR_CLIP_VALUE);
                #endif
                return positionCS;
            }

            float4 MwPixelStage(MwPixel pixel) : SV_Target
            {
                mwCutOut(pixel);
                return float4(0.0, 0.0, 0.0, 0.0);
            }
            ENDHLSL
        }

        Pass
        {
            Name "DepthOnly"
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R

            HLSLPROGRAM
{{unity/CameraPass.hlsl}}

            float4 MwPixelStage(MwPixel pixel) : SV_Target
            {
                mwCutOut(pixel);
                return pixel.positionCS.zzzz;
            }
            ENDHLSL
        }

        Pass
        {
            Name "DepthNormals"
            Tags { "LightMode" = "DepthNormalsOnly" }

            HLSLPROGRAM
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT

{{unity/CameraPass.hlsl}}

            float4 MwPixelStage(MwPixel pixel, bool isFront : SV_IsFrontFace) : SV_Target
            {
                mwCutOut(pixel);
                float3 normal = normalize(isFront ? pixel.normal : -pixel.normal);
                #if defined(_GBUFFER_NORMALS_OCT)
                normal = PackFloat2To888(saturate(PackNormalOctQuadEncode(normal) * 0.5 + 0.5));
                #endif
                return float4(normal, 0.0);
            }
            ENDHLSL
        }
    }
}
